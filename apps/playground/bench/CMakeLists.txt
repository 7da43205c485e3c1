add_executable(gambol_frames frames.cpp levels.cpp)
gambol_target(gambol_frames)
target_link_libraries(gambol_frames PRIVATE gambol_model gambol_render PkgConfig::epoxy)
set_target_properties(gambol_frames PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_package(benchmark CONFIG REQUIRED)
find_package(draco CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(ZLIB REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(gambol_calls ${sources} ../meters.cpp)
target_link_libraries(gambol_calls PRIVATE gambol::analysis benchmark::benchmark_main draco::draco fmt::fmt ZLIB::ZLIB)
if(TARGET gambol_tool AND UNIX)
    set_source_files_properties(files.cpp PROPERTIES COMPILE_DEFINITIONS GAMBOL_TOOL_PATH="$<TARGET_FILE:gambol_tool>")
endif()

add_executable(gambol_exploring ../exploring.cpp)
target_link_libraries(gambol_exploring PRIVATE gambol::analysis)

foreach(program gambol_calls gambol_exploring)
    gambol_target(${program})
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()

find_package(benchmark CONFIG REQUIRED)

add_executable(gambol_calls calls.cpp rollback.cpp)
gambol_target(gambol_calls)
target_link_libraries(gambol_calls PRIVATE gambol::gambol benchmark::benchmark_main)
set_target_properties(gambol_calls PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(TARGET gambol::analysis)
    add_executable(gambol_exploring exploring.cpp)
    gambol_target(gambol_exploring)
    target_link_libraries(gambol_exploring PRIVATE gambol::analysis)
    set_target_properties(gambol_exploring PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()

find_package(fmt CONFIG REQUIRED)
find_package(TBB CONFIG REQUIRED)

add_library(gambol_bench STATIC bench.cpp c_characters.cpp gambol_characters.cpp ground.cpp meters.cpp starts.cpp
                                wander.cpp workload.cpp $<TARGET_OBJECTS:gambol_c_objects>)
gambol_target(gambol_bench)
gambol_narrow_copies(gambol_bench)
target_include_directories(gambol_bench INTERFACE . ..)
target_link_libraries(gambol_bench PUBLIC gambol::gambol PRIVATE gambol::io fmt::fmt TBB::tbb)
set_source_files_properties(bench.cpp PROPERTIES COMPILE_DEFINITIONS GAMBOL_JOLT=$<BOOL:${GAMBOL_JOLT}>)

if(NOT GAMBOL_JOLT)
    return()
endif()

# A library of its own, so that Jolt's flags reach no other code.
add_library(gambol_bench_jolt STATIC jolt_characters.cpp)
gambol_target(gambol_bench_jolt)
target_compile_options(gambol_bench_jolt PRIVATE -O3)
target_link_libraries(gambol_bench_jolt PRIVATE gambol_bench gambol::jolt Jolt::Jolt)
target_include_directories(gambol_bench_jolt PRIVATE ${PROJECT_SOURCE_DIR}/adapters/jolt/example)
target_link_libraries(gambol_bench PRIVATE gambol_bench_jolt)

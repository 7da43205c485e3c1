find_package(fmt CONFIG REQUIRED)
find_package(TBB CONFIG REQUIRED)

add_library(gambol_bench STATIC bench.cpp gambol_characters.cpp ground.cpp meters.cpp starts.cpp wander.cpp)
gambol_target(gambol_bench)
gambol_narrow_copies(gambol_bench)
target_include_directories(gambol_bench INTERFACE . ..)
target_link_libraries(gambol_bench PUBLIC gambol::gambol PRIVATE gambol::io fmt::fmt TBB::tbb)
set_source_files_properties(bench.cpp PROPERTIES COMPILE_DEFINITIONS GAMBOL_JOLT=$<BOOL:${GAMBOL_JOLT}>)

if(NOT GAMBOL_JOLT)
    return()
endif()

find_package(Jolt CONFIG REQUIRED)

# Jolt's definitions must match those that it was built with, but its package picks them by our build type.
get_target_property(jolt_types Jolt::Jolt IMPORTED_CONFIGURATIONS)
get_target_property(definitions Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
if(jolt_types STREQUAL "DISTRIBUTION")
    string(REGEX REPLACE "\\$<CONFIG:[^>]*Distribution[^>]*>" "1" definitions "${definitions}")
    string(REGEX REPLACE "\\$<CONFIG:[^>]*>" "0" definitions "${definitions}")
    set_target_properties(Jolt::Jolt PROPERTIES INTERFACE_COMPILE_DEFINITIONS "${definitions}")
endif()

# A library of its own, so that Jolt's flags reach no other code.
add_library(gambol_bench_jolt STATIC jolt_characters.cpp)
gambol_target(gambol_bench_jolt)
target_compile_options(gambol_bench_jolt PRIVATE -O3 -fno-rtti)
target_link_libraries(gambol_bench_jolt PRIVATE gambol_bench Jolt::Jolt)
target_link_libraries(gambol_bench PRIVATE gambol_bench_jolt)

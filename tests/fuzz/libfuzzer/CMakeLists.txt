# The targets under libFuzzer. It is a project of its own, since all of gambol must be compiled for it, by Clang.
cmake_minimum_required(VERSION 3.21)
project(gambol_fuzz LANGUAGES CXX)

set(checks -fsanitize=address,undefined,float-cast-overflow -fno-sanitize=vptr)
add_compile_options(-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS ${checks} -fsanitize=fuzzer-no-link)
add_link_options(${checks})

set(GAMBOL_IO ON)
add_subdirectory(../../.. gambol EXCLUDE_FROM_ALL)
# The figures that a tick compares tell the fuzzer nothing, and tracing them would take most of its time.
target_compile_options(gambol PRIVATE -fno-sanitize-coverage=trace-cmp,stack-depth)
# With every check, each of these would take minutes to compile. Their memory is still checked.
set(kernels motor/contact_kernel.cpp motor/floor_kernels.cpp)
list(TRANSFORM kernels PREPEND ../../../src/)
set_source_files_properties(${kernels} TARGET_DIRECTORY gambol PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_OPTIONS -fno-sanitize=undefined,fuzzer-no-link)
# This halves the time of the build.
set(common <algorithm> <cmath> <functional> <map> <memory> <optional> <span> <string> <variant> <vector> <fmt/format.h>)
target_precompile_headers(gambol PRIVATE ${common})
target_precompile_headers(gambol_io PRIVATE ${common} <filesystem>)
set_source_files_properties(../../../src/world/version.cpp TARGET_DIRECTORY gambol PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

add_subdirectory(../rig rig)
target_compile_options(fuzz_rig PRIVATE -fno-sanitize=undefined,fuzzer-no-link)
target_precompile_headers(fuzz_rig PRIVATE ${common} <filesystem> <random>)
add_executable(gambol_fuzz main.cpp)
target_link_libraries(gambol_fuzz PRIVATE fuzz_rig)
target_link_options(gambol_fuzz PRIVATE -fsanitize=fuzzer)

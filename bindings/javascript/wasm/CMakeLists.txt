# gambol.wasm: the core and the C API, as one module that needs none of Emscripten's JavaScript. build.sh builds it.
cmake_minimum_required(VERSION 3.21)
project(gambol_wasm LANGUAGES CXX)

get_filename_component(root ${CMAKE_CURRENT_SOURCE_DIR}/../../.. ABSOLUTE)

# A page must download it, so it is built for size. WebAssembly has no fused multiply-add without relaxed SIMD, so
# link-time optimisation cannot change its bits.
set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG")
add_compile_options(-msimd128 -fno-exceptions -fno-rtti)
# These leave out locales, and types that nothing formats.
add_compile_definitions(FMT_STATIC_THOUSANDS_SEPARATOR=',' FMT_USE_FLOAT=0 FMT_USE_LONG_DOUBLE=0 FMT_USE_INT128=0)

set(GAMBOL_C ON)
add_subdirectory(${root} gambol)

foreach(library IN ITEMS gambol)
    set_target_properties(${library} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
    target_compile_options(${library} PRIVATE -flto)
endforeach()

# Reading these takes most of the time of compiling a file.
target_precompile_headers(gambol PRIVATE <algorithm> <array> <bit> <cmath> <cstring> <functional> <memory> <numbers>
                                         <optional> <span> <string> <variant> <vector>)

# Nearly all of a tick's time is spent in these, so they are built for speed.
set(hot motor/*.cpp character/actor.cpp character/locomotion.cpp character/tick.cpp collision/cast_culling.cpp
        collision/face_cache.cpp collision/gather.cpp math/angles.cpp world/loop.cpp)
list(TRANSFORM hot PREPEND ${root}/src/)
file(GLOB hot ${hot})
set_source_files_properties(${hot} TARGET_DIRECTORY gambol PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)

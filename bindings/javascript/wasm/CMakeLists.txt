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

foreach(library IN ITEMS gambol gambol_c)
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

find_package(Python3 REQUIRED)
set(generator ${root}/bindings/generate/typescript.py)
set(exports ${CMAKE_CURRENT_BINARY_DIR}/exports.txt)
execute_process(COMMAND ${Python3_EXECUTABLE} -B ${generator} --exports OUTPUT_VARIABLE calls COMMAND_ERROR_IS_FATAL ANY)
file(CONFIGURE OUTPUT ${exports} CONTENT "${calls}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${generator} ${root}/include/gambol/gambol.h)

# CMake wants a source file, though all that is linked comes from the libraries.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_executable(module ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
set_target_properties(module PROPERTIES OUTPUT_NAME gambol SUFFIX .wasm LINK_DEPENDS ${exports})
target_link_libraries(module PRIVATE gambol::c)
target_link_options(module PRIVATE -flto -msimd128 --no-entry -sSTANDALONE_WASM -sEXPORTED_FUNCTIONS=@${exports}
                                   -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sINITIAL_HEAP=4MB -sSTACK_SIZE=1MB
                                   -sFILESYSTEM=0 -Wno-version-check -Wl,--stack-first)

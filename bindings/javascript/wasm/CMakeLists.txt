# gambol.wasm: the core and the C API, as one module that needs none of Emscripten's JavaScript. build.sh builds it.
cmake_minimum_required(VERSION 3.21)
project(gambol_wasm LANGUAGES C CXX)

get_filename_component(root ${CMAKE_CURRENT_SOURCE_DIR}/../../.. ABSOLUTE)

# A page must download it, so it is built for size. WebAssembly has no fused multiply-add without relaxed SIMD, so
# link-time optimisation cannot change its bits.
set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG")
add_compile_options(-msimd128 -fno-exceptions -fno-rtti)
# These leave out locales, and types that nothing formats.
add_compile_definitions(FMT_STATIC_THOUSANDS_SEPARATOR=',' FMT_USE_FLOAT=0 FMT_USE_LONG_DOUBLE=0 FMT_USE_INT128=0)
# No call returns the prose of the modules' pages.
add_compile_definitions(GAMBOL_NO_STORIES)

# Reading these takes most of the time of compiling a file, so they are precompiled. That leaves a folder's path in
# them, so ccache is to go by the list of their names, in a .sum file.
set(standard_headers <algorithm> <array> <bit> <cmath> <cstring> <functional> <memory> <numbers> <optional> <span>
                     <string> <variant> <vector>)
if(CMAKE_CXX_COMPILER_LAUNCHER STREQUAL "ccache")
    set(CMAKE_CXX_COMPILE_OPTIONS_USE_PCH -Xclang -include-pch -Xclang <PCH_FILE>)
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_COMPILERTYPE=clang CCACHE_DEPEND=1 CCACHE_PCH_EXTSUM=1
                                    CCACHE_SLOPPINESS=pch_defines,time_macros ccache)
endif()

set(GAMBOL_C ON)
add_subdirectory(${root} gambol)

target_include_directories(gambol SYSTEM BEFORE PRIVATE .)

foreach(library IN ITEMS gambol gambol_c)
    set_target_properties(${library} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
    target_compile_options(${library} PRIVATE -flto -fno-c++-static-destructors)
    # The sources force inlining for speed, and against a host's fast math. In cold code that only adds bytes.
    target_compile_definitions(${library} PRIVATE always_inline=unused flatten=unused)
    target_precompile_headers(${library} PRIVATE ${standard_headers})
    get_target_property(folder ${library} BINARY_DIR)
    file(CONFIGURE OUTPUT ${folder}/CMakeFiles/${library}.dir/cmake_pch.hxx.pch.sum CONTENT "${standard_headers}")
endforeach()

# Nearly all of a tick's time is spent in these, so they are built for speed.
set(hot motor/*.cpp character/actor.cpp character/character.cpp character/locomotion.cpp character/tick.cpp
        collision/*_culling.cpp collision/face_cache.cpp collision/gather.cpp math/angles.cpp math/numbers.cpp
        moves/common/drive.cpp moves/common/free_fall.cpp world/characters.cpp world/loop.cpp
        ../bindings/c/batches.cpp)
list(TRANSFORM hot PREPEND ${root}/src/)
file(GLOB hot ${hot})
set_source_files_properties(${hot} TARGET_DIRECTORY gambol gambol_c PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_OPTIONS "-O2;-Ualways_inline;-Uflatten")

find_package(Python3 REQUIRED)
set(generator ${root}/bindings/generate/typescript.py)
set(exports ${CMAKE_CURRENT_BINARY_DIR}/exports.txt)
execute_process(COMMAND ${Python3_EXECUTABLE} -B ${generator} --exports OUTPUT_VARIABLE calls COMMAND_ERROR_IS_FATAL ANY)
file(CONFIGURE OUTPUT ${exports} CONTENT "${calls}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${root}/bindings/generate/typescript_names.py
                                                                ${root}/include/gambol/gambol.h)

add_executable(module compare.c)
set_target_properties(module PROPERTIES OUTPUT_NAME gambol SUFFIX .wasm LINK_DEPENDS ${exports})
target_link_libraries(module PRIVATE gambol::c)
target_link_options(module PRIVATE -flto -msimd128 --no-entry -sSTANDALONE_WASM -sEXPORTED_FUNCTIONS=@${exports}
                                   -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sINITIAL_HEAP=4MB -sSTACK_SIZE=1MB
                                   -sFILESYSTEM=0 -Wno-version-check -Wl,--stack-first)

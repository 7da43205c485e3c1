# A cross build seldom has Highway, fmt and fast_float built for its target, and needs only their headers, which are
# the same for every target. This lends it the build machine's. Setting hwy_DIR, fmt_DIR or FastFloat_DIR overrides it.

# Makes find_package(`package`) give `target`, with the headers of `folder` alone: the build machine's C library
# lies beside them.
function(gambol_lend_headers package target folder header)
    set(home ${PROJECT_BINARY_DIR}/lent/${package})
    set(${package}_DIR ${home} CACHE PATH "The folder of ${package}'s CMake configuration")
    if(NOT ${package}_DIR STREQUAL home)
        return()
    endif()
    find_path(GAMBOL_${package}_HEADERS ${folder}/${header} NO_CMAKE_FIND_ROOT_PATH REQUIRED
              PATHS $ENV{CONDA_PREFIX}/include /opt/homebrew/include /usr/local/include /usr/include)
    file(WRITE ${home}/${package}Config.cmake "")
    file(CREATE_LINK ${GAMBOL_${package}_HEADERS}/${folder} ${home}/${folder} SYMBOLIC)
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    set_target_properties(${target} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES ${home} ${ARGN})
endfunction()

if(CMAKE_CROSSCOMPILING)
    gambol_lend_headers(hwy hwy::hwy hwy highway.h INTERFACE_COMPILE_DEFINITIONS HWY_COMPILE_ONLY_STATIC
                        INTERFACE_SOURCES ${CMAKE_CURRENT_LIST_DIR}/cross.cpp)
    gambol_lend_headers(fmt fmt::fmt fmt format.h INTERFACE_COMPILE_DEFINITIONS FMT_HEADER_ONLY)
    gambol_lend_headers(FastFloat FastFloat::fast_float fast_float fast_float.h)
endif()

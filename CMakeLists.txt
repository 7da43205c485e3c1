cmake_minimum_required(VERSION 3.21)
project(gambol VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "The character, controls and camera of a platformer")

option(GAMBOL_IO "Build gambol::io, which reads presets, levels and input scripts" ${PROJECT_IS_TOP_LEVEL})
option(GAMBOL_TOOL "Build the gambol command" ${PROJECT_IS_TOP_LEVEL})
option(GAMBOL_TESTS "Build the tests and examples" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(cmake/flags.cmake)

add_subdirectory(src)
foreach(part IN ITEMS src/io bench apps/tool)
    if(EXISTS ${PROJECT_SOURCE_DIR}/${part}/CMakeLists.txt)
        add_subdirectory(${part})
    endif()
endforeach()
if(GAMBOL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

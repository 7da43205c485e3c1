# A game's project, which takes gambol from the git repository GAMBOL_URL or else from an installation.
cmake_minimum_required(VERSION 3.21)
project(host LANGUAGES CXX)

if(GAMBOL_URL)
    include(FetchContent)
    FetchContent_Declare(gambol GIT_REPOSITORY ${GAMBOL_URL} GIT_TAG main)
    FetchContent_MakeAvailable(gambol)

    get_property(found GLOBAL PROPERTY PACKAGES_FOUND)
    list(REMOVE_ITEM found hwy fmt FastFloat Threads Git)
    if(found OR TARGET gambol_io OR TARGET gambol_tool)
        message(FATAL_ERROR "FetchContent brought in more than the library and its dependencies: ${found}")
    endif()
else()
    find_package(gambol REQUIRED COMPONENTS io)
    add_executable(load load.cpp)
    target_link_libraries(load PRIVATE gambol::io)
endif()

add_executable(scene scene.cpp)
target_link_libraries(scene PRIVATE gambol::gambol)

# Engines load games as plug-ins, which takes position-independent code.
add_library(plug_in MODULE scene.cpp)
target_link_libraries(plug_in PRIVATE gambol::gambol)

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

    # This only makes the build quicker.
    target_precompile_headers(gambol PRIVATE <algorithm> <array> <cmath> <deque> <functional> <map> <memory> <optional>
                              <span> <string> <variant> <vector>)
else()
    find_package(gambol REQUIRED COMPONENTS io)
    add_executable(load load.cpp)
    target_link_libraries(load PRIVATE gambol::io)
    add_subdirectory(../../examples/start start)
endif()

set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(rig ../../tests/bits/rig)
add_subdirectory(${rig} rig)

# Engines load games as plug-ins, which takes position-independent code.
add_library(plug_in MODULE ${rig}/main.cpp)
target_link_libraries(plug_in PRIVATE recording_rig gust)

# The game's own module without gambol_same_bits, to show that fast math would change it.
add_executable(careless EXCLUDE_FROM_ALL ${rig}/main.cpp ${rig}/gust.cpp)
target_link_libraries(careless PRIVATE recording_rig)

# A game's project in C. It takes gambol from the git repository GAMBOL_URL, or else from an installation.
cmake_minimum_required(VERSION 3.21)
project(quick_start LANGUAGES C)

if(GAMBOL_URL)
    include(FetchContent)
    option(GAMBOL_C "Build gambol::c" ON)
    option(GAMBOL_IO "Let it read files" ON)
    FetchContent_Declare(gambol GIT_REPOSITORY ${GAMBOL_URL} GIT_TAG main)
    FetchContent_MakeAvailable(gambol)
else()
    find_package(gambol REQUIRED COMPONENTS c)
endif()

add_executable(quick_start quick_start.c)
target_link_libraries(quick_start PRIVATE gambol::c)

add_executable(glider glider.c)
target_link_libraries(glider PRIVATE gambol::c)
gambol_same_bits(glider)

add_executable(conventions conventions.c)
target_link_libraries(conventions PRIVATE gambol::c)

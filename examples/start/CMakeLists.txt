# The project of docs/start.md. Copy this folder to begin a game.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES CXX)
find_package(gambol REQUIRED COMPONENTS analysis)

add_executable(first_program first_program.cpp)
target_link_libraries(first_program PRIVATE gambol::gambol)

# gambol::io reads files, and gambol::analysis adds measuring and exploring to that.
foreach(program IN ITEMS measure_moves check_level game)
    add_executable(${program} ${program}.cpp)
    target_link_libraries(${program} PRIVATE gambol::analysis)
    gambol_same_bits(${program})  # Each holds a module.
endforeach()

# A game's project. Give it the build type that your Jolt has.
cmake_minimum_required(VERSION 3.21)
project(crates LANGUAGES CXX)

find_package(gambol REQUIRED COMPONENTS io)
find_package(Jolt REQUIRED)
add_compile_options(-fno-rtti)  # As Jolt is built.

add_executable(crates crates.cpp)
target_link_libraries(crates PRIVATE gambol::jolt Jolt::Jolt)

add_executable(level level.cpp)
target_link_libraries(level PRIVATE gambol::jolt gambol::io Jolt::Jolt)

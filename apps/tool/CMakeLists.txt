if(NOT GAMBOL_TOOL)
    return()
endif()
if(NOT GAMBOL_IO)
    message(FATAL_ERROR "GAMBOL_TOOL needs GAMBOL_IO; turn both on or both off")
endif()

find_package(CLI11 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(FastFloat CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(gambol_tool ${sources})
gambol_target(gambol_tool)
set_target_properties(gambol_tool PROPERTIES OUTPUT_NAME gambol RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(gambol_tool PRIVATE gambol::io gambol_bench CLI11::CLI11 fmt::fmt FastFloat::fast_float)
# The time goes in the libraries, and CLI11 is slow to optimise.
target_compile_options(gambol_tool PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O1>)

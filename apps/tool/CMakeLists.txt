if(NOT GAMBOL_TOOL)
    return()
endif()
if(NOT GAMBOL_IO)
    message(FATAL_ERROR "GAMBOL_TOOL needs GAMBOL_IO; turn both on or both off")
endif()

find_package(CLI11 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(FastFloat CONFIG REQUIRED)
find_path(GAMBOL_STB_HEADERS stb/stb_image_write.h REQUIRED)

# All but play(), of which the tool and gambol-play each have their own.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/hand_over.cpp$")
add_library(gambol_commands OBJECT ${sources})
gambol_target(gambol_commands)
target_include_directories(gambol_commands PUBLIC .)
target_include_directories(gambol_commands SYSTEM PRIVATE ${GAMBOL_STB_HEADERS})
target_link_libraries(gambol_commands PUBLIC gambol::analysis gambol_bench fmt::fmt PRIVATE CLI11::CLI11 FastFloat::fast_float)
# The time goes in the libraries, and CLI11 is slow to optimise.
target_compile_options(gambol_commands PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O1>)

add_executable(gambol_tool hand_over.cpp)
gambol_target(gambol_tool)
set_target_properties(gambol_tool PROPERTIES OUTPUT_NAME gambol RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(gambol_tool PRIVATE gambol_commands)

# What is installed: the tool, and the playground and the C library if there are any.
add_custom_target(gambol_programs)
add_dependencies(gambol_programs gambol_tool)
if(GAMBOL_C)
    add_dependencies(gambol_programs gambol_c)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET GLOBAL epoxy)

# Each file of shaders/ becomes a string of the same name.
file(GLOB shader_files CONFIGURE_DEPENDS shaders/*.glsl)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shader_files})
set(shaders "")
foreach(file IN LISTS shader_files)
    get_filename_component(name ${file} NAME_WE)
    file(READ ${file} text)
    string(APPEND shaders "constexpr const char* ${name} = R\"glsl(${text})glsl\";\n")
endforeach()
file(CONFIGURE OUTPUT shaders.inc CONTENT "@shaders@" @ONLY)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(gambol_render STATIC ${sources})
gambol_target(gambol_render)
target_include_directories(gambol_render PUBLIC .. PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(gambol_render PUBLIC gambol_figure gambol::io PRIVATE PkgConfig::epoxy)

find_package(PkgConfig REQUIRED)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET GLOBAL epoxy)

# Each file of shaders/ becomes a string of the same name.
gambol_embed(shaders.inc shaders/*.glsl [[constexpr const char* @name@ = R"glsl(@text@)glsl";]])

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(gambol_render STATIC ${sources})
gambol_target(gambol_render)
target_include_directories(gambol_render PUBLIC .. PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(gambol_render PUBLIC gambol_figure gambol::io PRIVATE PkgConfig::epoxy)

find_package(PkgConfig QUIET)
if(PkgConfig_FOUND AND UNIX)
    pkg_check_modules(window_libraries QUIET IMPORTED_TARGET sdl2>=2.24 imgui stb epoxy)
endif()
# Dear ImGui's backends come as sources. The one for SDL2 has had two names.
set(backends ${window_libraries_imgui_PREFIX}/share/doc/libimgui-dev/examples/backends)
find_file(GAMBOL_IMGUI_SDL NAMES imgui_impl_sdl2.cpp imgui_impl_sdl.cpp PATHS ${backends})
find_file(GAMBOL_IMGUI_OPENGL imgui_impl_opengl3.cpp PATHS ${backends})
find_path(GAMBOL_IMGUI_BACKEND_HEADERS imgui_impl_opengl3.h PATH_SUFFIXES imgui/backends)
if(NOT (window_libraries_FOUND AND GAMBOL_IMGUI_SDL AND GAMBOL_IMGUI_OPENGL AND GAMBOL_IMGUI_BACKEND_HEADERS))
    message(WARNING "gambol play is left out: it needs pkg-config, SDL 2.24, epoxy, stb, and Dear ImGui with the "
                    "sources of its backends. See docs/building.md, or set GAMBOL_PLAYGROUND=OFF.")
    return()
endif()
# SDL's -D_REENTRANT is obsolete, and would keep the tests from their precompiled header.
set_property(TARGET PkgConfig::window_libraries PROPERTY INTERFACE_COMPILE_OPTIONS "")
find_package(fmt CONFIG REQUIRED)
find_package(Threads REQUIRED)

# Without these the playground uses Dear ImGui's own font.
set(font_folders /usr/share/fonts/truetype/dejavu /usr/share/fonts/TTF /usr/share/fonts/dejavu-sans-fonts)
find_file(GAMBOL_FONT DejaVuSans.ttf PATHS ${font_folders})
find_file(GAMBOL_BOLD_FONT DejaVuSans-Bold.ttf PATHS ${font_folders})

add_subdirectory(figure)
add_subdirectory(render)

# What the playground does, with no window in it.
file(GLOB sources CONFIGURE_DEPENDS model/*.cpp)
add_library(gambol_model STATIC ${sources})
gambol_target(gambol_model)
target_link_libraries(gambol_model PUBLIC gambol_figure gambol::analysis fmt::fmt Threads::Threads)

add_library(gambol_imgui STATIC ${GAMBOL_IMGUI_SDL} ${GAMBOL_IMGUI_OPENGL})
# The backend's own loader of OpenGL writes past the end of its array in Debian 12's version.
set_source_files_properties(${GAMBOL_IMGUI_OPENGL} PROPERTIES COMPILE_DEFINITIONS IMGUI_IMPL_OPENGL_LOADER_CUSTOM
                            COMPILE_OPTIONS "-include;epoxy/gl.h")
get_filename_component(sdl_backend ${GAMBOL_IMGUI_SDL} NAME_WE)
target_compile_definitions(gambol_imgui PUBLIC GAMBOL_IMGUI_SDL_HEADER=<${sdl_backend}.h>)
target_include_directories(gambol_imgui SYSTEM PUBLIC ${GAMBOL_IMGUI_BACKEND_HEADERS})
target_link_libraries(gambol_imgui PUBLIC PkgConfig::window_libraries ${CMAKE_DL_LIBS})

file(GLOB sources CONFIGURE_DEPENDS ui/*.cpp window/*.cpp)
add_library(gambol_window STATIC ${sources})
gambol_target(gambol_window)
target_link_libraries(gambol_window PUBLIC gambol_model gambol_render gambol_imgui)
set_source_files_properties(ui/theme.cpp PROPERTIES COMPILE_DEFINITIONS
                            "GAMBOL_FONT=\"${GAMBOL_FONT}\";GAMBOL_BOLD_FONT=\"${GAMBOL_BOLD_FONT}\"")

add_executable(gambol_play measure.cpp play.cpp sheet.cpp)
gambol_target(gambol_play)
set_target_properties(gambol_play PROPERTIES OUTPUT_NAME gambol-play RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(gambol_play PRIVATE gambol_commands gambol_window)
add_dependencies(gambol_programs gambol_play)

if(GAMBOL_CALLS)
    add_subdirectory(bench)
endif()

# A frame's time goes in the libraries, and these compile in half the time when optimised lightly.
foreach(target IN ITEMS gambol_model gambol_imgui gambol_window gambol_play)
    target_compile_options(${target} PRIVATE $<$<AND:$<CXX_COMPILER_ID:GNU,Clang,AppleClang>,$<CONFIG:Release>>:-O1>)
endforeach()

find_package(fmt CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(GAMBOL_IO)
    list(FILTER sources EXCLUDE REGEX "/no_files.cpp$")
    set(libraries gambol::io fmt::fmt)
else()
    list(FILTER sources EXCLUDE REGEX "/files.cpp$")
    set(libraries gambol::gambol fmt::fmt)
endif()

function(gambol_c_calls target type)
    add_library(${target} ${type} ${sources})
    gambol_target(${target})
    gambol_narrow_copies(${target})
    target_link_libraries(${target} PRIVATE ${libraries})
    target_compile_definitions(${target} PRIVATE GAMBOL_C_EXPORTS)
    set_target_properties(${target} PROPERTIES CXX_VISIBILITY_PRESET hidden)
endfunction()

set(version PROJECT_MAJOR=${PROJECT_VERSION_MAJOR} PROJECT_MINOR=${PROJECT_VERSION_MINOR} PROJECT_PATCH=${PROJECT_VERSION_PATCH})
set_source_files_properties(pairing.cpp PROPERTIES COMPILE_DEFINITIONS "${version}")

if(EMSCRIPTEN)
    # A program links this, and keeps only the calls that it exports.
    gambol_c_calls(gambol_c STATIC)
    target_compile_options(gambol_c PRIVATE -fno-exceptions -fno-rtti)
else()
    # The benchmark links these too, so that the gambol command needs no shared library.
    gambol_c_calls(gambol_c_objects OBJECT)
    if(NOT GAMBOL_C)
        return()
    endif()
    add_library(gambol_c SHARED $<TARGET_OBJECTS:gambol_c_objects>)
    target_link_libraries(gambol_c PRIVATE ${libraries})
    if(GAMBOL_SANITIZE)
        gambol_sanitize(gambol_c)
    endif()
    # Any minor version may change a struct.
    set_target_properties(gambol_c PROPERTIES VERSION ${PROJECT_VERSION}
                                              SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
    # The core's C++ stays inside, so that it cannot clash with a host's own copy.
    if(APPLE)
        target_link_options(gambol_c PRIVATE LINKER:-exported_symbol,_gambol_*)
    elseif(NOT WIN32)
        target_link_options(gambol_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
    endif()
endif()

add_library(gambol::c ALIAS gambol_c)
set_target_properties(gambol_c PROPERTIES EXPORT_NAME c)
target_include_directories(gambol_c INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)

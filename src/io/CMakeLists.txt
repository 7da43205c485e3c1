if(NOT GAMBOL_IO)
    return()
endif()

find_package(fmt CONFIG REQUIRED)
find_package(FastFloat CONFIG REQUIRED)
find_package(draco CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(ZLIB REQUIRED)
find_library(GAMBOL_ZSTD_LIBRARY zstd REQUIRED)
find_path(GAMBOL_ZSTD_HEADERS zstd.h REQUIRED)
find_library(GAMBOL_CSV_LIBRARY csv REQUIRED)
find_path(GAMBOL_CSV_HEADERS csv.h REQUIRED)
# These two are compiled here, since their packaged libraries have other settings.
find_path(GAMBOL_GLTF_HEADERS tiny_gltf.h REQUIRED)
find_path(GAMBOL_TOML_HEADERS toml++/toml.h REQUIRED)

# Every levels/NAME.toml is built in.
gambol_embed(levels.inc ${PROJECT_SOURCE_DIR}/levels/*.toml [[BuiltIn{"@name@", R"toml(@text@)toml"},]])

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(gambol_io ${sources})
add_library(gambol::io ALIAS gambol_io)
set_target_properties(gambol_io PROPERTIES EXPORT_NAME io)
gambol_target(gambol_io)
target_include_directories(gambol_io PRIVATE .. ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(gambol_io SYSTEM PRIVATE ${GAMBOL_CSV_HEADERS} ${GAMBOL_TOML_HEADERS} ${GAMBOL_GLTF_HEADERS}
                                                    ${GAMBOL_ZSTD_HEADERS})
target_link_libraries(gambol_io PUBLIC gambol::gambol
                      PRIVATE fmt::fmt draco::draco ${GAMBOL_CSV_LIBRARY}
                              pugixml::pugixml ZLIB::ZLIB ${GAMBOL_ZSTD_LIBRARY}
                              $<BUILD_INTERFACE:FastFloat::fast_float> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_compile_definitions(gambol_io PRIVATE TOML_HEADER_ONLY=0 TOML_EXCEPTIONS=0 TOML_ENABLE_FORMATTERS=0
                                             TOML_MAX_NESTED_VALUES=32)
# tinygltf gets a namespace of its own, since Draco's library exports another copy, and so may the host.
target_compile_definitions(gambol_io PRIVATE tinygltf=gambol_tinygltf TINYGLTF_NO_FS TINYGLTF_NO_STB_IMAGE
                                             TINYGLTF_NO_STB_IMAGE_WRITE TINYGLTF_NO_EXTERNAL_IMAGE)
if(NOT MSVC)
    # Optimising the JSON parser fully would take a fifth of the whole build, and JSON is a small part of a mesh.
    set_source_files_properties(gltf_library.cpp PROPERTIES COMPILE_OPTIONS -O1)
    # The JSON parser reports the place of an error only by throwing. Nothing escapes the library.
    target_compile_options(gambol_io PRIVATE -fexceptions)
endif()

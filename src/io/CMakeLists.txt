if(NOT GAMBOL_IO)
    return()
endif()

find_package(fmt CONFIG REQUIRED)
find_package(FastFloat CONFIG REQUIRED)
find_package(draco CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(tinyobjloader CONFIG REQUIRED)
find_library(GAMBOL_CSV_LIBRARY csv REQUIRED)
find_path(GAMBOL_CSV_HEADERS csv.h REQUIRED)
# These two are compiled here, since their packaged libraries have other settings.
find_path(GAMBOL_TOML_HEADERS toml++/toml.h REQUIRED)
find_path(GAMBOL_GLTF_HEADERS tiny_gltf.h REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(gambol_io ${sources})
add_library(gambol::io ALIAS gambol_io)
set_target_properties(gambol_io PROPERTIES EXPORT_NAME io)
gambol_target(gambol_io)
target_include_directories(gambol_io PRIVATE ..)
target_include_directories(gambol_io SYSTEM PRIVATE ${GAMBOL_CSV_HEADERS} ${GAMBOL_TOML_HEADERS} ${GAMBOL_GLTF_HEADERS})
target_link_libraries(gambol_io PUBLIC gambol::gambol
                      PRIVATE fmt::fmt draco::draco tinyobjloader::tinyobjloader ${GAMBOL_CSV_LIBRARY}
                              $<BUILD_INTERFACE:FastFloat::fast_float> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_compile_definitions(gambol_io PRIVATE TOML_HEADER_ONLY=0 TOML_EXCEPTIONS=0 TOML_ENABLE_FORMATTERS=0
                                             TOML_MAX_NESTED_VALUES=32)

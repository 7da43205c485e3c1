find_package(hwy CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(FastFloat CONFIG REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS math/*.cpp properties/*.cpp collision/*.cpp motor/*.cpp
     gravity/*.cpp character/*.cpp moves/*.cpp interactions/*.cpp camera/*.cpp presets/*.cpp world/*.cpp)
add_library(gambol ${sources})
add_library(gambol::gambol ALIAS gambol)
gambol_target(gambol)
gambol_narrow_copies(gambol)
target_include_directories(gambol PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE .)
target_link_libraries(gambol PRIVATE hwy::hwy fmt::fmt $<BUILD_INTERFACE:FastFloat::fast_float>)
set_source_files_properties(world/version.cpp PROPERTIES COMPILE_DEFINITIONS GAMBOL_VERSION="${PROJECT_VERSION}")
# Highway 1.0 does not compile when a host's -march=native implies this target, which adds nothing that we use.
target_compile_definitions(gambol PRIVATE HWY_DISABLED_TARGETS=HWY_AVX3_DL)
target_compile_definitions(gambol PRIVATE GAMBOL_OWN_MODULES)
if(NOT MSVC)
    target_compile_options(gambol PRIVATE -fno-exceptions -fno-rtti)
endif()

include(${PROJECT_SOURCE_DIR}/cmake/presets.cmake)

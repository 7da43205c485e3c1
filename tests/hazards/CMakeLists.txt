find_package(fmt CONFIG REQUIRED)

file(GLOB rig CONFIGURE_DEPENDS rig/*.cpp)
add_library(hazard_rig STATIC ${rig})
gambol_target(hazard_rig)
target_include_directories(hazard_rig PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(hazard_rig PUBLIC gambol::gambol fmt::fmt)

# Each adapter links the scenes too, with an engine of its own: see rig/engine.hpp.
file(GLOB scenes CONFIGURE_DEPENDS scenes/*.cpp)
add_library(hazard_scenes OBJECT ${scenes})
gambol_test_settings(hazard_scenes)
target_link_libraries(hazard_scenes PUBLIC hazard_rig)

gambol_test(hazards hazard_scenes)

find_package(fmt CONFIG REQUIRED)

file(GLOB rig CONFIGURE_DEPENDS rig/*.cpp)
add_library(hazard_rig STATIC ${rig})
gambol_target(hazard_rig)
target_include_directories(hazard_rig PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(hazard_rig PUBLIC gambol::gambol fmt::fmt)

gambol_test(hazards hazard_rig)

if(NOT UNIX)
    return()
endif()

# It needs Node and the built npm package, so .ci/rapier.sh builds and runs it, and CTest does not.
add_executable(rapier_hazards EXCLUDE_FROM_ALL hazard_engine.cpp)
gambol_test_settings(rapier_hazards)
target_link_libraries(rapier_hazards PRIVATE hazard_scenes GTest::gmock_main)

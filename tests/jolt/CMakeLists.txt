if(NOT GAMBOL_JOLT)
    return()
endif()

set(example ${PROJECT_SOURCE_DIR}/adapters/jolt/example)
include_directories(${example} ${PROJECT_SOURCE_DIR}/tests)

# Jolt's flags differ from those of the precompiled header, so these do without it.
function(gambol_jolt_test name)
    add_executable(${name} ${ARGN})
    gambol_test_settings(${name})
    target_link_libraries(${name} PRIVATE gambol::jolt gambol::io Jolt::Jolt GTest::gmock_main)
    gtest_discover_tests(${name} TEST_PREFIX ${name}. NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

gambol_jolt_test(jolt_adapter shapes_test.cpp bodies_test.cpp)
gambol_jolt_test(jolt_hazards hazard_engine.cpp)
target_link_libraries(jolt_hazards PRIVATE hazard_scenes)

foreach(program IN ITEMS crates level)
    add_executable(jolt_${program} ${example}/${program}.cpp)
    gambol_target(jolt_${program})
    target_link_libraries(jolt_${program} PRIVATE gambol::jolt gambol::io Jolt::Jolt)
endforeach()
add_test(NAME jolt_example COMMAND jolt_crates)

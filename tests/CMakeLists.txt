find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

# Compiling the tests takes longer than running them, so they are optimised lightly and share one
# precompiled GoogleTest.
function(gambol_test_settings target)
    gambol_target(${target})
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O1>)
    target_compile_definitions(${target} PRIVATE GAMBOL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(${target} PRIVATE GTest::gmock)
endfunction()

add_executable(gambol_test_headers EXCLUDE_FROM_ALL support/no_tests.cpp)
gambol_test_settings(gambol_test_headers)
target_precompile_headers(gambol_test_headers PRIVATE <gmock/gmock.h> <filesystem>)

# One program for each folder, from all its sources. Further arguments are libraries to link.
# A folder may set `test_properties` for CTest.
function(gambol_test name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(${name} ${sources})
    gambol_test_settings(${name})
    target_precompile_headers(${name} REUSE_FROM gambol_test_headers)
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${name} PRIVATE gambol::gambol GTest::gmock_main ${ARGN})
    # CTest runs each test by itself, and so names those that were skipped.
    gtest_discover_tests(${name} TEST_PREFIX ${name}. NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                         PROPERTIES ${test_properties})
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
    get_filename_component(folder ${folder} DIRECTORY)
    add_subdirectory(${folder})
endforeach()

if(TARGET gambol::io)
    add_subdirectory(rig)
    gambol_test(test_fuzz fuzz_rig)
    # Only so that the linter knows how to read it. run.sh builds the program.
    add_library(fuzz_main OBJECT EXCLUDE_FROM_ALL libfuzzer/main.cpp)
    target_link_libraries(fuzz_main PRIVATE fuzz_rig)
endif()

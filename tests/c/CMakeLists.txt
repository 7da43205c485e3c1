if(NOT GAMBOL_C)
    return()
endif()

find_package(Threads REQUIRED)
gambol_test(c_tests gambol::c Threads::Threads)
if(GAMBOL_SANITIZE)
    set_source_files_properties(safety_test.cpp PROPERTIES COMPILE_DEFINITIONS GAMBOL_SANITIZE)
endif()

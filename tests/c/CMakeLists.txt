if(NOT GAMBOL_C)
    return()
endif()

find_package(Threads REQUIRED)
gambol_test(c_tests gambol::c Threads::Threads)

if(TARGET gambol::io)
    gambol_test(test_levels gambol::io)
endif()

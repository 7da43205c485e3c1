if(TARGET gambol::io)
    gambol_test(test_files gambol::io)
endif()

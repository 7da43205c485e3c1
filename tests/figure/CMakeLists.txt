if(TARGET gambol_figure)
    gambol_test(test_figure gambol_figure)
endif()

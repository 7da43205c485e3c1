gambol_test(explore_tests gambol::analysis)

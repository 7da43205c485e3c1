gambol_test(core_tests)

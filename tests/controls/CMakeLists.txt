gambol_test(controls_tests)

gambol_test(host_tests)

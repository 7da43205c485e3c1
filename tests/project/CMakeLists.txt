gambol_test(project_tests)

gambol_test(moves_test)

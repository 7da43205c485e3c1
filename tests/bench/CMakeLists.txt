gambol_test(bench_tests gambol_bench)

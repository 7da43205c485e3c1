find_package(Threads REQUIRED)
gambol_test(world_tests Threads::Threads)

gambol_test(test_gravity hazard_rig)

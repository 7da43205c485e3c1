if(TARGET gambol::io)
    gambol_test(test_camera hazard_rig gambol::io)
endif()

if(TARGET gambol::io)
    gambol_test(sonic_test hazard_rig gambol::io)
endif()

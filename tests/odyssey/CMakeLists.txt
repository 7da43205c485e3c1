if(TARGET gambol::io)
    gambol_test(odyssey_test hazard_rig gambol::io)
endif()

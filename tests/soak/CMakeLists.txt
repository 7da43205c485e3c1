if(TARGET gambol::io)
    gambol_test(soak hazard_rig gambol::io)
endif()

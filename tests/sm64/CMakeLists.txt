if(TARGET gambol::io)
    gambol_test(sm64_test hazard_rig gambol::io)
endif()

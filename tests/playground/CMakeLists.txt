if(TARGET gambol_play)
    add_subdirectory(model)
    add_subdirectory(window)
endif()

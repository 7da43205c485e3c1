include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gambol)

# Each library is exported apart, so that a game without gambol::io needs none of its dependencies.
foreach(library IN ITEMS gambol gambol_io gambol_analysis)
    if(TARGET ${library})
        install(TARGETS ${library} EXPORT ${library} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
        install(EXPORT ${library} NAMESPACE gambol:: FILE ${library}-targets.cmake DESTINATION ${package_folder})
    endif()
endforeach()
if(TARGET gambol_c AND NOT EMSCRIPTEN)
    install(TARGETS gambol_c EXPORT gambol_c COMPONENT c INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT gambol_c NAMESPACE gambol:: FILE gambol_c-targets.cmake DESTINATION ${package_folder})
    # Its paths count from the file itself, so the prefix can be chosen late, or moved.
    file(RELATIVE_PATH pc_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    configure_file(cmake/gambol.pc.in gambol.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/gambol.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()
foreach(program IN ITEMS gambol_tool gambol_play)
    if(TARGET ${program})
        install(TARGETS ${program})
        # The Jolt that `make bench` fetches is in no folder that the system searches.
        if(GAMBOL_JOLT AND Jolt_ROOT)
            set_property(TARGET ${program} APPEND PROPERTY INSTALL_RPATH ${Jolt_ROOT}/lib)
        endif()
    endif()
endforeach()

write_basic_package_version_file(gambol-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/gambol-config.cmake cmake/same_bits.cmake ${PROJECT_BINARY_DIR}/gambol-config-version.cmake
        DESTINATION ${package_folder})
install(DIRECTORY include/gambol TYPE INCLUDE)
install(DIRECTORY presets DESTINATION ${CMAKE_INSTALL_DATADIR}/gambol)
install(FILES LICENSE TYPE DOC)

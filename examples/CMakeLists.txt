# Each example checks its own outcome, so each is also a test. Further arguments are libraries to link.
function(gambol_example path)
    get_filename_component(name ${path} NAME)
    get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR}/${path} DIRECTORY)
    add_executable(example_${name} ${path}.cpp)
    set_target_properties(example_${name} PROPERTIES OUTPUT_NAME ${name})
    gambol_target(example_${name})
    target_link_libraries(example_${name} PRIVATE gambol::gambol ${ARGN})
    add_test(NAME example_${name} COMMAND example_${name} WORKING_DIRECTORY ${folder})
endfunction()

foreach(example IN ITEMS cameras conventions jetpack looking_ahead objects outlines own_camera own_object planets
                         replay rollback start/first_program)
    gambol_example(${example})
endforeach()
foreach(example IN ITEMS check_level game measure_moves)
    gambol_example(start/${example} gambol::analysis)
endforeach()
find_package(TBB CONFIG REQUIRED)
gambol_example(threads TBB::tbb)

add_test(NAME example_abilities COMMAND gambol_tool run --preset=${CMAKE_CURRENT_SOURCE_DIR}/abilities.toml)

# docs/start.md says that the island is out of reach until the moves are mixed.
foreach(preset IN ITEMS hero mixed)
    add_test(NAME example_island_${preset} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/start
             COMMAND gambol_tool explore --preset=${preset}.toml --level=island.glb --to=0,8,43 --ticks=1000000)
endforeach()
set_tests_properties(example_island_hero PROPERTIES PASS_REGULAR_EXPRESSION "Route: none found")

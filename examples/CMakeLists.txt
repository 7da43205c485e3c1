# Each example checks its own outcome, so each is also a test.
foreach(example IN ITEMS cameras first_program jetpack own_camera own_object planets replay rollback)
    add_executable(${example} ${example}.cpp)
    gambol_target(${example})
    target_link_libraries(${example} PRIVATE gambol::gambol)
    add_test(NAME example_${example} COMMAND ${example})
endforeach()

add_test(NAME example_abilities COMMAND gambol_tool run --preset=${CMAKE_CURRENT_SOURCE_DIR}/abilities.toml)

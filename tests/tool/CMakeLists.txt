# The tests drive the real program through a POSIX shell.
if(TARGET gambol_tool AND UNIX)
    gambol_test(test_tool)
    add_dependencies(test_tool gambol_tool)
    target_compile_definitions(test_tool PRIVATE GAMBOL_TOOL_PATH="$<TARGET_FILE:gambol_tool>")
endif()

# OpenGL drivers are unloaded with their memory, which a leak checker cannot tell from ours.
set(test_properties ENVIRONMENT LSAN_OPTIONS=detect_leaks=0)
gambol_test(test_window gambol_window)
add_dependencies(test_window gambol_programs)
target_compile_definitions(test_window PRIVATE GAMBOL_TOOL_PATH="$<TARGET_FILE:gambol_tool>")

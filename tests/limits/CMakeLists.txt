# The caps are POSIX's.
if(TARGET gambol::io AND UNIX)
    find_package(fmt CONFIG REQUIRED)
    gambol_test(test_limits gambol::io fmt::fmt)
    # A sanitizer reserves terabytes, and is many times slower.
    set_source_files_properties(capped.cpp PROPERTIES COMPILE_DEFINITIONS GAMBOL_CAPS=$<NOT:$<BOOL:${GAMBOL_SANITIZE}>>)
endif()

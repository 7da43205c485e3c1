# What the wheel holds besides the hand-written modules. pyproject.toml builds this; nothing else does.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter)

set(generator ${PROJECT_SOURCE_DIR}/bindings/generate)
set(generated ${CMAKE_CURRENT_BINARY_DIR}/types.py ${CMAKE_CURRENT_BINARY_DIR}/_raw.py)
add_custom_command(OUTPUT ${generated}
                   COMMAND Python::Interpreter -B ${generator}/python.py ${CMAKE_CURRENT_BINARY_DIR}
                   DEPENDS ${generator}/python.py ${generator}/header.py ${PROJECT_SOURCE_DIR}/include/gambol/gambol.h)
add_custom_target(gambol_python DEPENDS ${generated} gambol_c)

install(FILES ${generated} DESTINATION gambol COMPONENT python)
# A wheel holds no links, so the library goes under its plain name.
install(PROGRAMS $<TARGET_FILE:gambol_c> DESTINATION gambol RENAME libgambol_c${CMAKE_SHARED_LIBRARY_SUFFIX}
        COMPONENT python)

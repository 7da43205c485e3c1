find_package(fmt CONFIG REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(gambol_analysis ${sources})
add_library(gambol::analysis ALIAS gambol_analysis)
set_target_properties(gambol_analysis PROPERTIES EXPORT_NAME analysis)
gambol_target(gambol_analysis)
# The other rooms' headers are not on the include path: these tools use the public API alone.
target_include_directories(gambol_analysis SYSTEM PRIVATE ${GAMBOL_CSV_HEADERS})
target_link_libraries(gambol_analysis PUBLIC gambol::io
                      PRIVATE fmt::fmt pugixml::pugixml ${GAMBOL_CSV_LIBRARY} Threads::Threads)

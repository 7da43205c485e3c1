add_library(gambol_figure STATIC body.cpp figure.cpp postures.cpp)
gambol_target(gambol_figure)
target_include_directories(gambol_figure PUBLIC ..)
target_link_libraries(gambol_figure PUBLIC gambol::gambol)

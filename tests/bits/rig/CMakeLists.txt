# The tests build this, and so does each game's project in .ci/host, with its own flags.
find_package(Threads REQUIRED)

add_library(gust OBJECT gust.cpp)
target_link_libraries(gust PUBLIC gambol::gambol)
gambol_same_bits(gust)

add_library(recording_rig OBJECT comparison.cpp recording.cpp stagehand.cpp)
target_link_libraries(recording_rig PUBLIC gambol::gambol Threads::Threads)

add_executable(recordings main.cpp)
target_link_libraries(recordings PRIVATE recording_rig gust)

add_subdirectory(rig)
foreach(target IN ITEMS gust recording_rig recordings)
    gambol_target(${target})
endforeach()

add_custom_target(store_hashes COMMAND recordings store ${CMAKE_CURRENT_SOURCE_DIR}/hashes.txt VERBATIM)

gambol_test(bits recording_rig gust)

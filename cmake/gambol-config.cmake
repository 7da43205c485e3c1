# find_package(gambol) gives gambol::gambol. find_package(gambol COMPONENTS io) also gives gambol::io.
include(CMakeFindDependencyMacro)

find_dependency(hwy CONFIG)
find_dependency(fmt CONFIG)
include(${CMAKE_CURRENT_LIST_DIR}/gambol-targets.cmake)

foreach(component IN LISTS gambol_FIND_COMPONENTS)
    if(component STREQUAL "io" AND EXISTS ${CMAKE_CURRENT_LIST_DIR}/gambol_io-targets.cmake)
        find_dependency(draco CONFIG)
        find_dependency(tinyobjloader CONFIG)
        include(${CMAKE_CURRENT_LIST_DIR}/gambol_io-targets.cmake)
        set(gambol_io_FOUND TRUE)
    elseif(gambol_FIND_REQUIRED_${component})
        set(gambol_FOUND FALSE)
        set(gambol_NOT_FOUND_MESSAGE "no component '${component}'; the only one is io, built with -DGAMBOL_IO=ON")
    endif()
endforeach()

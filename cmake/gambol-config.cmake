# find_package(gambol) gives gambol::gambol and gambol_same_bits(). The component io also gives gambol::io, and the
# component c gives gambol::c. With c alone, it needs no C++ compiler and no other package.
include(CMakeFindDependencyMacro)
include(${CMAKE_CURRENT_LIST_DIR}/same_bits.cmake)

if(NOT gambol_FIND_COMPONENTS STREQUAL "c")
    find_dependency(hwy CONFIG)
    find_dependency(fmt CONFIG)
    include(${CMAKE_CURRENT_LIST_DIR}/gambol-targets.cmake)
endif()

foreach(component IN LISTS gambol_FIND_COMPONENTS)
    if(EXISTS ${CMAKE_CURRENT_LIST_DIR}/gambol_${component}-targets.cmake)
        if(component STREQUAL "io")
            find_dependency(draco CONFIG)
            find_dependency(tinyobjloader CONFIG)
            find_dependency(pugixml CONFIG)
            find_dependency(ZLIB)
        endif()
        include(${CMAKE_CURRENT_LIST_DIR}/gambol_${component}-targets.cmake)
        set(gambol_${component}_FOUND TRUE)
    elseif(gambol_FIND_REQUIRED_${component})
        set(gambol_FOUND FALSE)
        set(gambol_NOT_FOUND_MESSAGE
            "no component '${component}'; expected io, built with -DGAMBOL_IO=ON, or c, built with -DGAMBOL_C=ON")
    endif()
endforeach()

# Writes `output`, with a `row` for each file that matches `pattern`. In it, @name@ is the file's name without its
# extension, and @text@ is its content.
function(gambol_embed output pattern row)
    file(GLOB paths CONFIGURE_DEPENDS ${pattern})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${paths})
    set(rows "")
    foreach(path IN LISTS paths)
        get_filename_component(name ${path} NAME_WLE)
        file(READ ${path} text)
        string(CONFIGURE "${row}" filled @ONLY)
        string(APPEND rows "${filled}\n")
    endforeach()
    file(CONFIGURE OUTPUT ${output} CONTENT "@rows@" @ONLY)
endfunction()

include(${CMAKE_CURRENT_LIST_DIR}/same_bits.cmake)

# The tests' own files are left as they are, so that a build can be turned into a checked one without compiling them.
function(gambol_sanitize target)
    target_link_options(${target} PRIVATE -fsanitize=address,undefined)
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    if(NOT folder MATCHES "^tests")
        # The check of virtual calls needs RTTI, which the core lacks.
        target_compile_options(${target} PRIVATE -O1 -g1 -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined
                                                 -fno-sanitize=vptr -fno-sanitize-recover=all -Wno-error)
    endif()
endfunction()

# For every target of the project's own. Libraries can be linked into a host's shared library.
function(gambol_target target)
    gambol_same_bits(${target})
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_SCAN_FOR_MODULES OFF)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow)
    endif()
    # Without this, GCC inlines no exported function in position-independent code.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
    if(GAMBOL_SANITIZE)
        gambol_sanitize(${target})
    endif()
endfunction()

# GCC copies a Vec3 in 16-byte pieces. On x86, reading two numbers that were just written as one such piece stalls
# for longer than most of the library's functions take, and so do the `rep` instructions that clear or copy a small struct.
function(gambol_narrow_copies target)
    if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        return()
    endif()
    include(CheckCXXCompilerFlag)
    set(narrow -mtune-ctrl=^sse_unaligned_load_optimal,^sse_unaligned_store_optimal)
    check_cxx_compiler_flag(${narrow} GAMBOL_HAS_NARROW_COPIES)
    if(GAMBOL_HAS_NARROW_COPIES)
        set(inline unrolled_loop:512:noalign,libcall:-1:noalign)
        target_compile_options(${target} PRIVATE ${narrow} -mmemset-strategy=${inline} -mmemcpy-strategy=${inline})
    endif()
endfunction()

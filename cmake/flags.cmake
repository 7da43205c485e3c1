include(${CMAKE_CURRENT_LIST_DIR}/same_bits.cmake)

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
endfunction()

# GCC copies a Vec3 in 16-byte pieces. On x86, reading two numbers that were just written as one such piece stalls
# for longer than most of the library's functions take, and so does the `rep stos` that clears a small struct.
function(gambol_narrow_copies target)
    if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        return()
    endif()
    include(CheckCXXCompilerFlag)
    set(narrow -mtune-ctrl=^sse_unaligned_load_optimal,^sse_unaligned_store_optimal)
    check_cxx_compiler_flag(${narrow} GAMBOL_HAS_NARROW_COPIES)
    if(GAMBOL_HAS_NARROW_COPIES)
        target_compile_options(${target} PRIVATE ${narrow} -mmemset-strategy=unrolled_loop:512:noalign,libcall:-1:noalign)
    endif()
endfunction()

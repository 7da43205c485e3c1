# find_package(gambol) and FetchContent both give this to a game, for the targets that hold its own modules.

# Gives a target the flags that keep its bits the same everywhere. They follow the host's flags, and so undo
# -Ofast and -march=native. GCC 12's vectoriser fuses multiplies and adds despite -ffp-contract=off, and Clang warns
# if that flag does not come first.
function(gambol_same_bits target)
    set_target_properties(${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
    if(MSVC)
        target_compile_options(${target} PRIVATE /fp:precise /GL-)
    else()
        target_compile_options(${target} PRIVATE -ffp-contract=off -fno-fast-math -fno-math-errno -fno-tree-vectorize
                                                 -fno-tree-slp-vectorize -fno-lto)
    endif()
    # Unoptimised code calls MinGW's sqrt, which rounds twice on the x87 unit. And GCC spills AVX vectors as if
    # Windows' stack were aligned for them.
    if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        target_compile_options(${target} PRIVATE $<$<CONFIG:Debug>:-Og> $<$<STREQUAL:$<CONFIG>,>:-O2>
                                                 -Wa,-muse-unaligned-vector-move)
    endif()
endfunction()

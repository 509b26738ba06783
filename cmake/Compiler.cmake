# Language level, flags, and the tools that make builds fast.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wno-missing-field-initializers>")
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # g++ 12 reports these falsely inside std::string and std::optional.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()

if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
    add_compile_options(-gline-tables-only -fsanitize=address,undefined,fuzzer-no-link
                        -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
elseif(CMAKE_BUILD_TYPE STREQUAL "Threads")
    add_compile_options(-gline-tables-only -fsanitize=thread)
    add_link_options(-fsanitize=thread)
endif()

if(EMSCRIPTEN)
    # Pupils download this over one crowded access point.
    set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG")
    # With -Os, Emscripten turns all inlining off, even that of std::min.
    add_compile_options(-finline-functions)
    add_link_options(-fexceptions -sALLOW_MEMORY_GROWTH=1 -sTOTAL_STACK=1048576)
else()
    find_program(MOLD mold)
    if(MOLD)
        add_link_options(-fuse-ld=mold)
    endif()
endif()

find_program(CCACHE ccache)
if(CCACHE)
    # The cache ignores where the checkout is, so every clone shares it.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1
        CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_DEPEND=1 CCACHE_INODECACHE=1 "${CCACHE}")
    set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
endif()

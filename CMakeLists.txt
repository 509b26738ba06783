cmake_minimum_required(VERSION 3.25)
project(chalkade VERSION 0.1.0 LANGUAGES C CXX)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Compiler)
include(Dependencies)
include(Precompiled)
include(Targets)

option(CHALKADE_COMMON_ONLY "Build only the simulation and its golden replays" OFF)
option(CHALKADE_BROWSER "Also build the browser client, with Emscripten" ON)

# Everything that a user runs, without the tests.
add_custom_target(programs)

enable_testing()
add_subdirectory(schemas)
add_subdirectory(common)
if(CHALKADE_COMMON_ONLY)
    chalkade_add_subfolders(tests/fixtures tests/golden)
elseif(EMSCRIPTEN)
    chalkade_add_subfolders(server/host client/audio client/games client/gfx client/link
                            client/platform client/shell client/ui tests/fixtures tests/golden)
else()
    include(Node)
    if(CHALKADE_BROWSER)
        include(WebAssembly)
    endif()
    chalkade_add_subfolders(server client tools assets tests)
    include(Install)
endif()

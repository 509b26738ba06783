# Builds this project a second time, with Emscripten, in wasm/ under the build folder.
include(ExternalProject)

set(CHALKADE_WASM_DIR "${PROJECT_BINARY_DIR}/wasm")
set(CHALKADE_EMSCRIPTEN_TOOLCHAIN "/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake"
    CACHE FILEPATH "Emscripten's CMake toolchain file")

ExternalProject_Add(wasm
    SOURCE_DIR "${PROJECT_SOURCE_DIR}"
    BINARY_DIR "${CHALKADE_WASM_DIR}"
    CMAKE_ARGS "-DCMAKE_TOOLCHAIN_FILE=${CHALKADE_EMSCRIPTEN_TOOLCHAIN}" -DCMAKE_BUILD_TYPE=Release
    # Debian's Emscripten finds its own node packages through NODE_PATH.
    BUILD_COMMAND "${CMAKE_COMMAND}" -E env NODE_PATH=/usr/share/nodejs
                  "${CMAKE_COMMAND}" --build .
    BUILD_ALWAYS ON
    USES_TERMINAL_BUILD ON
    INSTALL_COMMAND "")
add_dependencies(programs wasm)

# Lint reads the browser's own sources through that build's compile commands.
ExternalProject_Add_StepTargets(wasm configure)
add_custom_target(wasm_generated_sources
    COMMAND "${CMAKE_COMMAND}" --build "${CHALKADE_WASM_DIR}" --target generated_sources)
add_dependencies(wasm_generated_sources wasm-configure)
add_dependencies(generated_sources wasm_generated_sources)

add_test(NAME GoldenReplays.GiveTheRecordedHashesInNode
         COMMAND "${NODE}" "${CHALKADE_WASM_DIR}/tests/golden_replays.js" "${PROJECT_SOURCE_DIR}")

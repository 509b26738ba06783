# One program, which ./dev bench runs.
file(GLOB sources CONFIGURE_DEPENDS "*.cpp")
add_executable(benchmarks EXCLUDE_FROM_ALL ${sources})
set_target_properties(benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bench")
chalkade_use_precompiled(benchmarks product_headers)
target_link_libraries(benchmarks PRIVATE bloom_shared client_tab cluster_harness crowd import link
                      made_files pictures pizza_ritual secrets shipped sockets store views
                      window_harness nlohmann_json::nlohmann_json)

if(CHALKADE_BROWSER)
    add_custom_target(browser_frames
        COMMAND "${CHALKADE_NODE_MODULES}/.bin/esbuild"
                "${CMAKE_CURRENT_SOURCE_DIR}/browser_frames.ts" --bundle --platform=node
                --target=node18 --packages=external --log-level=warning
                "--outfile=${PROJECT_BINARY_DIR}/bench/browser_frames.cjs")
    add_dependencies(browser_frames node_modules)
    add_dependencies(benchmarks browser_frames)
endif()

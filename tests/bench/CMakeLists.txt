# One program a file. ./dev bench runs them all.
add_custom_target(benchmarks)
file(GLOB sources CONFIGURE_DEPENDS "*.cpp")
foreach(source IN LISTS sources)
    get_filename_component(name "${source}" NAME_WE)
    add_executable(${name} EXCLUDE_FROM_ALL "${source}")
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bench")
    target_link_libraries(${name} PRIVATE bloom_shared client_tab crowd e2e_harness import link made_files
                                          pizza_ritual pizza_view secrets shipped sockets store
                                          fmt::fmt nlohmann_json::nlohmann_json)
    add_dependencies(benchmarks ${name})
endforeach()

# One program a file, for ./dev soak.
foreach(name IN ITEMS soak_lessons soak_memory)
    add_executable(${name} EXCLUDE_FROM_ALL ${name}.cpp)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/soak")
endforeach()
target_link_libraries(soak_lessons PRIVATE simulated_world fmt::fmt)
target_link_libraries(soak_memory PRIVATE crowd fmt::fmt)
add_dependencies(soak_memory chalkade-server packs)

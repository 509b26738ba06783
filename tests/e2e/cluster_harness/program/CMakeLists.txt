# For ./dev cluster.
add_executable(local_cluster main.cpp)
set_target_properties(local_cluster PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/cluster")
target_link_libraries(local_cluster PRIVATE cluster_harness fmt::fmt)
add_dependencies(local_cluster chalkade-server packs)

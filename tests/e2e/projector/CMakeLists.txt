chalkade_add_tests(projector_tests api e2e_harness link nlohmann_json::nlohmann_json sockets)
add_dependencies(projector_tests chalkade-bots chalkade-server console packs)

chalkade_add_node_tests(projector_e2e_tests)
add_dependencies(projector_e2e_tests programs)
# The one that is left out reads SQLite's file.
chalkade_repeat_on_postgres(projector_tests ServedOnPostgres postgres_e2e_tests
                            "-*.ItIsStoredHashed*")

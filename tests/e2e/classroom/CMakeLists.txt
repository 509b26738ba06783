chalkade_add_tests(classroom_tests doors_shared e2e_harness link nlohmann_json::nlohmann_json sockets)
add_dependencies(classroom_tests chalkade-bots chalkade-server packs)
chalkade_repeat_on_postgres(classroom_tests ServedOnPostgres postgres_e2e_tests "*")

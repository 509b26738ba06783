chalkade_add_tests(live_room_tests e2e_harness link nlohmann_json::nlohmann_json sockets)
add_dependencies(live_room_tests chalkade-server packs)
chalkade_repeat_on_postgres(live_room_tests ServedOnPostgres postgres_e2e_tests "*")

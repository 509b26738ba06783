chalkade_add_tests(live_room_tests e2e_harness link nlohmann_json::nlohmann_json sockets)
add_dependencies(live_room_tests chalkade-server packs)

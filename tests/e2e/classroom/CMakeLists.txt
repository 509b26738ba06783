chalkade_add_tests(classroom_tests doors_shared e2e_harness link nlohmann_json::nlohmann_json sockets)
add_dependencies(classroom_tests chalkade-bots chalkade-server packs)

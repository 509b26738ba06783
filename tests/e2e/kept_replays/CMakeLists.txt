chalkade_add_tests(kept_replays_tests e2e_harness nlohmann_json::nlohmann_json sim store)
add_dependencies(kept_replays_tests chalkade-bots chalkade-server packs)

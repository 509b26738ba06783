chalkade_add_tests(privacy_tests e2e_harness link nlohmann_json::nlohmann_json sockets store)
add_dependencies(privacy_tests chalkade-server packs)

chalkade_add_tests(trust_tests api e2e_harness link nlohmann_json::nlohmann_json sockets)
add_dependencies(trust_tests chalkade-server console packs)

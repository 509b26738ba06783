chalkade_add_tests(pizza_squad_tests e2e_harness fixtures link pizza_bot sockets
                   nlohmann_json::nlohmann_json)
add_dependencies(pizza_squad_tests chalkade-server)

chalkade_add_tests(reports_tests reports shipped nlohmann_json::nlohmann_json)
add_dependencies(reports_tests packs)

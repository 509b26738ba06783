chalkade_add_tests(import_tests import nlohmann_json::nlohmann_json)
add_dependencies(import_tests packs)

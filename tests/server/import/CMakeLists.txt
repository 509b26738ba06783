chalkade_add_tests(import_tests import made_files workbook nlohmann_json::nlohmann_json)
add_dependencies(import_tests packs)

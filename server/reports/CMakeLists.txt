chalkade_add_library(reports PUBLIC store PRIVATE nlohmann_json::nlohmann_json)

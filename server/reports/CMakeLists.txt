chalkade_add_library(reports PUBLIC exports sim store PRIVATE nlohmann_json::nlohmann_json)

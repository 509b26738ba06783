chalkade_add_library(shell PUBLIC ui link audio PRIVATE games nlohmann_json::nlohmann_json)

chalkade_add_library(sim PUBLIC core questions wire PRIVATE schemas nlohmann_json::nlohmann_json)

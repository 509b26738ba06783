chalkade_add_library(game_commands PUBLIC core
                     PRIVATE files quiz shipped nlohmann_json::nlohmann_json)

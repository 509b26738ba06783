chalkade_add_library(api PUBLIC host net store
                     PRIVATE import reports nlohmann_json::nlohmann_json)

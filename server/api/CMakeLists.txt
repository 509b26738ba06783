chalkade_add_library(api PUBLIC host net store
                     PRIVATE bots exports import reports unpack nlohmann_json::nlohmann_json)

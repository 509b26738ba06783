chalkade_add_library(api PUBLIC host net room_threads store
                     PRIVATE bots cluster exports import reports unpack nlohmann_json::nlohmann_json)

chalkade_add_library(bloom_rules PUBLIC bloom_shared sim
                     PRIVATE bloom_bot bloom_schemas nlohmann_json::nlohmann_json)
target_link_libraries(games PRIVATE bloom_rules)

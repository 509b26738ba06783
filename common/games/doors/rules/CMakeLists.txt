chalkade_add_library(doors_rules PUBLIC doors_shared sim
                     PRIVATE doors_schemas nlohmann_json::nlohmann_json)
target_link_libraries(games PRIVATE doors_rules)

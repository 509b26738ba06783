chalkade_add_library(hotel_rules PUBLIC hotel_shared PRIVATE fmt::fmt hotel_bot hotel_schemas)
target_link_libraries(games PRIVATE hotel_rules)

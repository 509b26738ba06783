chalkade_add_library(projector PUBLIC host PRIVATE quiz reports store nlohmann_json::nlohmann_json)
target_link_libraries(api PRIVATE projector)

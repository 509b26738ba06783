chalkade_add_library(window_harness FOR_TESTS PUBLIC test_support
                     PRIVATE files stb nlohmann_json::nlohmann_json)

chalkade_add_library(window_harness PUBLIC test_support PRIVATE files stb nlohmann_json::nlohmann_json)
target_compile_options(window_harness PRIVATE -O0)

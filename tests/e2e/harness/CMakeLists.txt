chalkade_add_library(e2e_harness PUBLIC test_support nlohmann_json::nlohmann_json)
target_compile_options(e2e_harness PRIVATE -O0)

chalkade_add_tests(replay_screen_tests client_tab games nlohmann_json::nlohmann_json views)
target_sources(replay_screen_tests PRIVATE "${PROJECT_SOURCE_DIR}/tests/contract/later_release.cpp")

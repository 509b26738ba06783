chalkade_add_tests(replays_tests games nlohmann_json::nlohmann_json replays rig schemas)
target_sources(replays_tests PRIVATE "${PROJECT_SOURCE_DIR}/tests/contract/later_release.cpp")

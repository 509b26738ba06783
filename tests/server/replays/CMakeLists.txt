chalkade_add_tests(replays_tests games nlohmann_json::nlohmann_json replays rig schemas)
target_sources(replays_tests PRIVATE "${PROJECT_SOURCE_DIR}/tests/contract/later_release.cpp")
# The two that are left out fill the disk with a trigger of SQLite's.
chalkade_repeat_on_postgres(replays_tests ServedOnPostgres postgres_e2e_tests
                            "Keeping.*:Upgrades.*-*.AFailingDisk*:*.ACopyThatWasCutShort*")

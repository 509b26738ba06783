find_package(SQLite3 REQUIRED)
chalkade_add_library(staging FOR_TESTS PUBLIC core e2e_harness window_harness GTest::gtest
                     PRIVATE sim SQLite::SQLite3)

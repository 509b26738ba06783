find_package(SQLite3 REQUIRED)
chalkade_add_library(staging PUBLIC core e2e_harness window_harness GTest::gtest
                     PRIVATE sim SQLite::SQLite3)
target_compile_options(staging PRIVATE -O0)

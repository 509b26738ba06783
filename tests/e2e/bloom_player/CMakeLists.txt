chalkade_add_library(bloom_player PUBLIC window_harness bloom_maths PRIVATE GTest::gtest)
target_compile_options(bloom_player PRIVATE -O0)

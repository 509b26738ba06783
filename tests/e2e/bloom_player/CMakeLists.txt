chalkade_add_library(bloom_player FOR_TESTS PUBLIC window_harness bloom_maths PRIVATE GTest::gtest)

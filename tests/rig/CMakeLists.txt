chalkade_add_library(rig FOR_TESTS PUBLIC bots fixtures host link test_support)

chalkade_add_library(rig PUBLIC bots fixtures host link test_support)
target_compile_options(rig PRIVATE -O0)

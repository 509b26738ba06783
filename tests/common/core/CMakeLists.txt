chalkade_add_tests(core_tests core)

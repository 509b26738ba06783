chalkade_add_tests(store_tests store)

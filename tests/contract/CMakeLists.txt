chalkade_add_tests(contract_tests games rig)

chalkade_add_tests(net_tests net e2e_harness)

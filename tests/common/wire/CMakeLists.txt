chalkade_add_tests(wire_tests wire)

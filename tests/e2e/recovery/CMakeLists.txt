chalkade_add_tests(recovery_tests crowd store)
add_dependencies(recovery_tests chalkade-server packs)

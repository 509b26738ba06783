chalkade_add_tests(backup_tests e2e_harness files made_files store)
add_dependencies(backup_tests chalkade-bots chalkade-server packs)

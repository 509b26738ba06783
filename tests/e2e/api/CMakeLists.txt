chalkade_add_tests(e2e_api_tests api e2e_harness made_files)
add_dependencies(e2e_api_tests chalkade-bots chalkade-server console packs)

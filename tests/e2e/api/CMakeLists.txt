chalkade_add_tests(e2e_api_tests api e2e_harness)
add_dependencies(e2e_api_tests chalkade-server console packs)

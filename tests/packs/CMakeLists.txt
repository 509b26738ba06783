chalkade_add_tests(packs_tests questions generators files)
add_dependencies(packs_tests packs)

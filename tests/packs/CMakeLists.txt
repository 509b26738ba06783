chalkade_add_tests(packs_tests bloom_maths questions generators files)
add_dependencies(packs_tests packs)

chalkade_add_tests(export_tests exports import made_files unpack)
add_dependencies(export_tests packs)

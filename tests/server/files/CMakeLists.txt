chalkade_add_tests(file_tests files)

chalkade_add_tests(api_tests api)

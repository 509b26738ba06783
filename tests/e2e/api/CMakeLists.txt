chalkade_add_tests(e2e_api_tests api e2e_harness made_files)
add_dependencies(e2e_api_tests chalkade-bots chalkade-server console packs)
# Those that are left out rest on the data folder, which a node doesn't have.
chalkade_repeat_on_postgres(e2e_api_tests ServedOnPostgres postgres_e2e_tests
                            "-Program.*:Accounts.ALinkAddsAColleague*")

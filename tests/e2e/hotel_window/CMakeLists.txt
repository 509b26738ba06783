chalkade_add_tests(hotel_window_tests e2e_harness fixtures hotel_bot hotel_rules made_files
                   staging window_harness)
add_dependencies(hotel_window_tests chalkade chalkade-bots chalkade-server)

find_package(SQLite3 REQUIRED)
chalkade_add_tests(pizza_window_tests e2e_harness link pizza_ritual sockets window_harness
                   SQLite::SQLite3)
add_dependencies(pizza_window_tests chalkade chalkade-server)

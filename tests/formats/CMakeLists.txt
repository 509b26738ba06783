chalkade_add_tests(formats_tests bloom_rules doors_rules e2e_harness files hotel_rules import
                   pizza_rules replays rig secrets shell sockets store)
add_dependencies(formats_tests chalkade-server packs)

find_program(PYTHON python3 REQUIRED)
add_test(NAME Schemas.ConformToTheirKeptCopies
         COMMAND "${PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/schemas_test.py" "${FLATC}")

chalkade_add_tests(seat_tests shell headless_client rig)
add_dependencies(seat_tests atlases scores packs)

chalkade_add_tests(replays_tests replays rig schemas)

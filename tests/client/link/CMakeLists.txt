chalkade_add_tests(link_tests doors_shared rig schemas)

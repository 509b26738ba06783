chalkade_add_tests(host_tests doors_shared rig)

chalkade_add_library(crowd FOR_TESTS PUBLIC bots e2e_harness fixtures sockets)

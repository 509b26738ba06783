# A program of its own, since it replaces operator new.
chalkade_add_tests(pizza_memory_tests pizza_ritual)

chalkade_hurry_under_sanitizers()
chalkade_add_library(wire PUBLIC core questions PRIVATE schemas)

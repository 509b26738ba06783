chalkade_add_library(wire PUBLIC core questions PRIVATE schemas)

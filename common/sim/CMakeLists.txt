chalkade_add_library(sim PUBLIC core questions wire PRIVATE schemas)

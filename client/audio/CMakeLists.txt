chalkade_add_library(audio PUBLIC core)

chalkade_add_library(generators PUBLIC core)

chalkade_add_library(metrics PUBLIC core)

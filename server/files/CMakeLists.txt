chalkade_add_library(files PUBLIC core)

chalkade_add_library(link PUBLIC core questions sim wire PRIVATE host)

chalkade_add_library(cluster PUBLIC net store)

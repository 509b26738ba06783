chalkade_add_library(shipped PUBLIC sim PRIVATE files games)

chalkade_add_library(bots PUBLIC host link questions sim)
chalkade_add_subfolders()

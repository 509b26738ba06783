chalkade_add_library(bots PUBLIC link questions sim)
chalkade_add_subfolders()

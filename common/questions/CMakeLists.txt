chalkade_add_library(questions PUBLIC core PRIVATE generators schemas)
chalkade_add_subfolders()

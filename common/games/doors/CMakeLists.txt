# What the view may use. The private state is in rules/.
chalkade_add_library(doors_shared PUBLIC core sim wire PRIVATE doors_schemas)
chalkade_add_subfolders()

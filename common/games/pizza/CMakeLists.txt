# What the view may use. The private state is in rules/.
chalkade_add_library(pizza_shared PUBLIC core sim wire PRIVATE pizza_schemas)
chalkade_add_subfolders()

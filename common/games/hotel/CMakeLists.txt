# What the view may use. The private state is in rules/.
chalkade_add_library(hotel_shared PUBLIC core sim wire PRIVATE hotel_schemas)
chalkade_add_subfolders()

# What the view may use. The private state is in rules/.
chalkade_add_library(bloom_shared PUBLIC bloom_level wire PRIVATE bloom_schemas)
chalkade_add_subfolders()

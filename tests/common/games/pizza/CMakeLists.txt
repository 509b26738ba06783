chalkade_add_subfolders()

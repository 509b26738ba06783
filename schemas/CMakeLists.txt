chalkade_add_schemas(schemas)
chalkade_add_subfolders()

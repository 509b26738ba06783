chalkade_add_library(made_files FOR_TESTS PUBLIC pictures PRIVATE exports import unpack)

chalkade_add_library(ui PUBLIC gfx)

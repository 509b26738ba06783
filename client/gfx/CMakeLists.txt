chalkade_add_library(gfx PUBLIC core PRIVATE stb)

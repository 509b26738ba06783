chalkade_add_library(bloom_paint PUBLIC gfx bloom_shared)

chalkade_add_library(bloom_aim PUBLIC shell bloom_paint)

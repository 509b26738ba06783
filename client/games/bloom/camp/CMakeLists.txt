chalkade_add_library(bloom_camp PUBLIC shell bloom_paint)

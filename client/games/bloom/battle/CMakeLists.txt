chalkade_add_library(bloom_battle PUBLIC shell bloom_paint PRIVATE bloom_aim)

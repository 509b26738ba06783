chalkade_add_library(bloom_maths PUBLIC core questions)

chalkade_add_library(bloom_bot PUBLIC bloom_shared sim)

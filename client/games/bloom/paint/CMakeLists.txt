chalkade_add_library(bloom_paint PUBLIC ui bloom_shared)

chalkade_add_library(room_threads PUBLIC host metrics net store PRIVATE secrets)

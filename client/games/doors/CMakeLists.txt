chalkade_add_library(doors_view PUBLIC shell PRIVATE doors_shared)

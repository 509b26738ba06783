chalkade_add_library(pizza_view PUBLIC shell PRIVATE pizza_hall pizza_play)
chalkade_add_subfolders()

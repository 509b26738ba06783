chalkade_add_library(hotel_view PUBLIC shell PRIVATE hotel_menu hotel_play)
chalkade_add_subfolders()

chalkade_add_library(quiz_view PUBLIC shell PRIVATE quiz)

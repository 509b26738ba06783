chalkade_add_library(bloom_view PUBLIC shell PRIVATE bloom_battle bloom_camp bloom_editor)
chalkade_add_subfolders()

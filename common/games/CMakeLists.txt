chalkade_hurry_under_sanitizers()
# Each game's folder adds its rules to this library.
chalkade_add_library(games PUBLIC sim)
chalkade_add_subfolders()

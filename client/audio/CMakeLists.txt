chalkade_hurry_under_sanitizers()
chalkade_add_library(audio PUBLIC core)

# Questions with no game. Every host offers it, so it isn't in the registry of games.
chalkade_add_library(quiz PUBLIC core sim wire PRIVATE quiz_schemas)

chalkade_add_library(replays PUBLIC sim PRIVATE host schemas)
target_link_libraries(api PRIVATE replays)

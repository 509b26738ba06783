chalkade_add_library(host PUBLIC core questions quiz sim wire PRIVATE schemas spdlog::spdlog)

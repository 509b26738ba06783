chalkade_add_library(host PUBLIC core questions sim wire PRIVATE schemas spdlog::spdlog)

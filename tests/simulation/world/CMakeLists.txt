# Optimised, unlike other test code, since it runs thousands of lessons.
chalkade_add_library(simulated_world PUBLIC rig PRIVATE fmt::fmt spdlog::spdlog)

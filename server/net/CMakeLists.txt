find_package(Boost 1.81 REQUIRED)
chalkade_add_library(net PUBLIC core PRIVATE files Boost::headers spdlog::spdlog Threads::Threads)

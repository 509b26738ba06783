find_package(Boost 1.81 CONFIG REQUIRED)
chalkade_add_library(sockets PUBLIC link PRIVATE Boost::headers Threads::Threads)

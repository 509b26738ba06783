find_package(LibLZMA REQUIRED)
chalkade_add_library(replays PUBLIC sim store
                     PRIVATE host replays_schemas schemas spdlog::spdlog LibLZMA::LibLZMA)
target_link_libraries(api PRIVATE replays)

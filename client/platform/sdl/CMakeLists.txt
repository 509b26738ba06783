find_package(SDL2 CONFIG REQUIRED)

chalkade_add_library(sdl_platform
    PUBLIC core
    PRIVATE opengl sockets files import stb SDL2::SDL2 nlohmann_json::nlohmann_json Threads::Threads)

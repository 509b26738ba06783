find_package(CLI11 CONFIG REQUIRED)

chalkade_add_program(chalkade views sdl_platform shipped files CLI11::CLI11)

# Built by `all` and by `programs`, so that the client never starts without them.
add_dependencies(chalkade atlases icons translations scores packs)

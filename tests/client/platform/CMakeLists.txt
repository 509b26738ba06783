find_package(SDL2 CONFIG REQUIRED)

chalkade_add_tests(platform_tests sdl_platform files SDL2::SDL2)

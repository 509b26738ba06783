find_package(CLI11 CONFIG REQUIRED)
find_package(tomlplusplus CONFIG REQUIRED)
chalkade_add_program(chalkade-server api cluster files game_commands import replays secrets shipped
                     CLI11::CLI11 tomlplusplus::tomlplusplus)

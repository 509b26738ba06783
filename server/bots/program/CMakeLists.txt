find_package(CLI11 CONFIG REQUIRED)
chalkade_add_program(chalkade-bots bots files import shipped sockets CLI11::CLI11
                     nlohmann_json::nlohmann_json)

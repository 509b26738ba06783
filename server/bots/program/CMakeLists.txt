find_package(CLI11 CONFIG REQUIRED)
chalkade_add_program(chalkade-bots bots files import shipped sockets CLI11::CLI11
                     nlohmann_json::nlohmann_json)
# Its time goes to waiting on sockets, and unoptimised CLI11 compiles three times as fast.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)

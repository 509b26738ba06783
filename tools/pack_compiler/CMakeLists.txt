add_executable(pack_compiler main.cpp)
target_link_libraries(pack_compiler PRIVATE import files)

find_package(PNG REQUIRED)

add_executable(pack_atlas pack_atlas.cpp)
target_link_libraries(pack_atlas PRIVATE PNG::PNG stb)

chalkade_add_library(shell PUBLIC ui link audio PRIVATE games nlohmann_json::nlohmann_json)

# The subfolders share `Shell`, so they make one library.
file(GLOB subfolder_sources CONFIGURE_DEPENDS "*/*.cpp")
target_sources(shell PRIVATE ${subfolder_sources})

chalkade_add_subfolders()

# A game's folder makes the target <folder>_view.
file(GLOB view_lists CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "*/CMakeLists.txt")
list(TRANSFORM view_lists REPLACE "/CMakeLists.txt" "_view" OUTPUT_VARIABLE view_targets)
chalkade_add_library(views PUBLIC shell PRIVATE ${view_targets})

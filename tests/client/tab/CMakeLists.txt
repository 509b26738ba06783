chalkade_add_library(client_tab FOR_TESTS PUBLIC shell headless_client rig)
add_dependencies(client_tab atlases scores packs)

chalkade_add_library(client_tab PUBLIC shell headless_client rig)
target_compile_options(client_tab PRIVATE -O0)
add_dependencies(client_tab atlases scores packs)

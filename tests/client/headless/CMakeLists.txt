chalkade_add_library(headless_client PUBLIC ui test_support PRIVATE files)
target_compile_options(headless_client PRIVATE -O0)
add_dependencies(headless_client translations)

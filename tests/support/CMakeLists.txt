chalkade_add_library(test_support PUBLIC files)
target_compile_options(test_support PRIVATE -O0)

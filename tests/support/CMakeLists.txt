chalkade_add_library(test_support FOR_TESTS PUBLIC files PRIVATE fmt::fmt)

chalkade_add_library(workbook PUBLIC unpack)

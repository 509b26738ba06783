chalkade_hurry_under_sanitizers(FUZZED)
pkg_check_modules(IMPORT_LIBRARIES REQUIRED IMPORTED_TARGET gumbo libcmark libutf8proc uchardet)
find_library(CSV_LIBRARY csv REQUIRED)

chalkade_add_library(import
    PUBLIC pictures questions nlohmann_json::nlohmann_json
    PRIVATE generators unpack workbook PkgConfig::IMPORT_LIBRARIES "${CSV_LIBRARY}")

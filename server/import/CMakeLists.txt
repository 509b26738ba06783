pkg_check_modules(IMPORT_LIBRARIES REQUIRED IMPORTED_TARGET gumbo libcmark libutf8proc uchardet)
find_library(CSV_LIBRARY csv REQUIRED)

chalkade_add_library(import
    PUBLIC questions
    PRIVATE generators nlohmann_json::nlohmann_json PkgConfig::IMPORT_LIBRARIES "${CSV_LIBRARY}")

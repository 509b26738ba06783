chalkade_hurry_under_sanitizers(FUZZED)
pkg_check_modules(UNPACK_LIBRARIES REQUIRED IMPORTED_TARGET expat libzip)

chalkade_add_library(unpack
    PUBLIC core nlohmann_json::nlohmann_json
    PRIVATE PkgConfig::UNPACK_LIBRARIES)

pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET libsodium)
chalkade_add_library(secrets PUBLIC core PRIVATE PkgConfig::SODIUM)

pkg_check_modules(XLSXWRITER REQUIRED IMPORTED_TARGET xlsxwriter)

chalkade_add_library(exports PUBLIC pictures questions PRIVATE files import unpack PkgConfig::XLSXWRITER)

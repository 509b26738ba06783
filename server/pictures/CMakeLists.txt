pkg_check_modules(PICTURE_LIBRARIES REQUIRED IMPORTED_TARGET
                  libexif libpng libsodium libturbojpeg libwebp)
find_library(STB_LIBRARY libstb.a REQUIRED)

chalkade_add_library(pictures
    PUBLIC questions
    PRIVATE secrets PkgConfig::PICTURE_LIBRARIES "${STB_LIBRARY}")

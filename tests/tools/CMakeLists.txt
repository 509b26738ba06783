find_program(PYTHON python3 REQUIRED)

add_test(NAME PixelArt.RendersGridsAndNamesMistakes
         COMMAND "${PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/pixel_art_test.py")

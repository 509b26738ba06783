# The fonts are the system's packages, put beside the programs with their licences.

function(find_font variable font)
    find_file(${variable} "${font}" REQUIRED PATHS /usr/share/fonts
              PATH_SUFFIXES truetype/andika truetype/dejavu TTF)
endfunction()

# Every client loads Andika before its first screen, so it is cut down to these characters. A text
# with any other makes the client load DejaVu Sans, which stays whole.
set(kept_characters
    20-7E A0-17F 18F 192 1A0-1A1 1AF-1B0 1CD-1DC 218-21B 259 2BB-2BC # Latin
    300-30C 31B 323 326-328 1E9E 1EA0-1EF9 # accents and Vietnamese
    400-45F 490-493 49A-49B 4A2-4A3 4AE-4B1 4BA-4BB 4D8-4D9 4E8-4E9 # Cyrillic
    2000-209F 20AB-20AC 20B4 2113-2122 2150-215F 2190-22FF 25CA 2713 FFFD) # signs and maths
list(JOIN kept_characters "," kept_characters)

# "Andika" is a reserved font name, which its licence denies to a changed copy. So a subset has
# another file name, and of the font's own texts only the copyright and the licence.
find_program(HB_SUBSET hb-subset REQUIRED)
file(MAKE_DIRECTORY "${CHALKADE_SHARE_DIR}/fonts")
foreach(weight Regular Bold)
    find_font(FONT_ANDIKA_${weight} "Andika-${weight}.ttf")
    set(subset "${CHALKADE_SHARE_DIR}/fonts/Chalkade-${weight}.ttf")
    execute_process(
        COMMAND "${HB_SUBSET}" "${FONT_ANDIKA_${weight}}" "--unicodes=${kept_characters}"
                --layout-features=kern --no-hinting --name-IDs=0,13,14
                "--output-file=${CMAKE_CURRENT_BINARY_DIR}/${weight}.ttf"
        COMMAND_ERROR_IS_FATAL ANY)
    configure_file("${CMAKE_CURRENT_BINARY_DIR}/${weight}.ttf" "${subset}" COPYONLY)
endforeach()

foreach(font DejaVuSans.ttf DejaVuSans-Bold.ttf)
    string(MAKE_C_IDENTIFIER "FONT_${font}" source)
    find_font(${source} "${font}")
    configure_file("${${source}}" "${CHALKADE_SHARE_DIR}/fonts/${font}" COPYONLY)
endforeach()

foreach(package fonts-sil-andika fonts-dejavu-core)
    if(EXISTS "/usr/share/doc/${package}/copyright")
        configure_file("/usr/share/doc/${package}/copyright"
                       "${CHALKADE_SHARE_DIR}/fonts/${package}.copyright" COPYONLY)
    endif()
endforeach()

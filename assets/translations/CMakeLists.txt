# One catalogue a language, from that language's .po file in every domain's folder.

find_program(MSGCAT msgcat REQUIRED)
find_program(MSGFMT msgfmt REQUIRED)

foreach(language en et)
    file(GLOB sources CONFIGURE_DEPENDS "*/${language}.po")
    set(catalogue "${CHALKADE_SHARE_DIR}/translations/${language}.mo")
    add_custom_command(
        OUTPUT "${catalogue}"
        COMMAND "${MSGCAT}" --use-first --output-file ${language}.po ${sources}
        COMMAND "${MSGFMT}" --no-hash --endianness=little --output-file "${catalogue}" ${language}.po
        DEPENDS ${sources}
        COMMENT "Compiling the ${language} translations")
    list(APPEND catalogues "${catalogue}")
endforeach()

add_custom_target(translations DEPENDS ${catalogues})

# Each folder of question tables becomes share/chalkade/packs/<language>.bank.
set(title_en "Grades 1–3: maths, English and nature")
set(title_et "1.–3. klass: matemaatika, eesti keel ja loodusõpetus")

foreach(language en et)
    set(folder "${CMAKE_CURRENT_SOURCE_DIR}/${language}")
    set(bank "${CHALKADE_SHARE_DIR}/packs/${language}.bank")
    file(GLOB tables CONFIGURE_DEPENDS "${folder}/*.csv")
    add_custom_command(
        OUTPUT "${bank}"
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${CHALKADE_SHARE_DIR}/packs"
        COMMAND pack_compiler "${folder}" ${language} "${title_${language}}" "${bank}"
        DEPENDS pack_compiler ${tables}
        COMMENT "Compiling the question pack ${language}"
        VERBATIM)
    list(APPEND banks "${bank}")
endforeach()

add_custom_target(packs DEPENDS ${banks})
add_dependencies(programs packs)

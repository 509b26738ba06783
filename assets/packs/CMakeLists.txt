# A folder of question tables, or one table, becomes share/chalkade/packs/<name>.bank.
function(chalkade_add_pack name source language title)
    set(bank "${CHALKADE_SHARE_DIR}/packs/${name}.bank")
    file(GLOB tables CONFIGURE_DEPENDS "${source}/*.csv")
    if(NOT tables)
        set(tables "${source}")
    endif()
    add_custom_command(
        OUTPUT "${bank}"
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${CHALKADE_SHARE_DIR}/packs"
        COMMAND pack_compiler "${CMAKE_CURRENT_SOURCE_DIR}/${source}" ${language} "${title}" "${bank}"
        DEPENDS pack_compiler ${tables}
        COMMENT "Compiling the question pack ${name}"
        VERBATIM)
    set(banks ${banks} "${bank}" PARENT_SCOPE)
endfunction()

chalkade_add_pack(en en en "Grades 1–3: maths, English and nature")
chalkade_add_pack(et et et "1.–3. klass: matemaatika, eesti keel ja loodusõpetus")
chalkade_add_pack(linear-en linear/en.csv en "Grade 8: linear functions (in English)")
chalkade_add_pack(linear-et linear/et.csv et "8. klass: lineaarfunktsioon (eesti keeles)")

add_custom_target(packs DEPENDS ${banks})
add_dependencies(programs packs)

# A picture for each icon that the question packs name, and for any in packs/icons.txt.

find_program(PYTHON python3 REQUIRED)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(PNGQUANT pngquant REQUIRED)
file(GLOB tables CONFIGURE_DEPENDS "../packs/*/*.csv" "../packs/icons.txt")
set(script "${PROJECT_SOURCE_DIR}/tools/icons/render_icons.py")

add_custom_command(
    OUTPUT "${CHALKADE_SHARE_DIR}/icons/index.txt"
    COMMAND "${PYTHON}" "${script}" --renderer "${RSVG_CONVERT}" --quantiser "${PNGQUANT}"
            --package "${CHALKADE_NODE_MODULES}/@iconify-json/fluent-emoji-flat"
            --out "${CHALKADE_SHARE_DIR}/icons" ${tables}
    DEPENDS "${script}" ${tables} "${CHALKADE_NODE_STAMP}"
    COMMENT "Rendering the question icons")
add_custom_target(icons DEPENDS "${CHALKADE_SHARE_DIR}/icons/index.txt")
add_dependencies(icons node_modules)

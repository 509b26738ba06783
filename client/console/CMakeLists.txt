set(out "${CHALKADE_SHARE_DIR}/console")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*.ts" "*.tsx" "*.css" "*.html" "*.svg" "*.mjs"
     "${PROJECT_SOURCE_DIR}/assets/art/covers/*.svg"
     "${PROJECT_SOURCE_DIR}/assets/translations/*.po")

add_custom_command(
    OUTPUT "${out}/index.html" "${out}/console.js" "${out}/console.css"
    COMMAND "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/bundle.mjs" "${out}"
    DEPENDS ${sources} "${PROJECT_SOURCE_DIR}/tsconfig.json" "${CHALKADE_NODE_STAMP}"
    COMMENT "Bundling the teacher's console")
add_custom_target(console ALL DEPENDS "${out}/index.html")
add_dependencies(console node_modules)
add_dependencies(programs console)

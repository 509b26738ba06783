set(out "${CHALKADE_SHARE_DIR}/console/projector")
set(art "${PROJECT_SOURCE_DIR}/assets/art")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*.ts" "*.tsx" "*.css" "*.html" "*.mjs"
     "../console/*.ts" "../console/*.tsx" "../console/*.css"
     "${art}/doors/*" "${art}/hotel/*" "${art}/pizza/*")

add_custom_command(
    OUTPUT "${out}/index.html" "${out}/projector.js" "${out}/projector.css"
    COMMAND "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/bundle.mjs" "${out}"
    DEPENDS ${sources} ../console/bundling.mjs ../console/icon.svg "${CHALKADE_NODE_STAMP}"
    COMMENT "Bundling the projector view")
add_custom_target(projector_page ALL DEPENDS "${out}/index.html")
add_dependencies(projector_page node_modules)
add_dependencies(console projector_page)

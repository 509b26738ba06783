set(out "${CHALKADE_SHARE_DIR}/check")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*.ts" "*.css" "*.html" "../console/styles/*.css")

add_custom_command(
    OUTPUT "${out}/index.html" "${out}/check.js" "${out}/check.css"
    COMMAND "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/bundle.mjs" "${out}"
    DEPENDS ${sources} bundle.mjs ../console/bundling.mjs ../console/icon.svg
            "${CHALKADE_NODE_STAMP}"
    COMMENT "Bundling the device check")
add_custom_target(check_page ALL DEPENDS "${out}/index.html")
add_dependencies(check_page node_modules)
add_dependencies(programs check_page)
add_dependencies(server_tests check_page)

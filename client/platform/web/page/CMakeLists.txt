if(NOT CHALKADE_BROWSER)
    return()
endif()

# It runs in every build, since its inputs come from two builds, and redoes only what has changed.
add_custom_target(web ALL
    COMMAND "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/bundle.mjs"
            "${CHALKADE_WASM_DIR}/bin" "${CHALKADE_SHARE_DIR}"
    COMMENT "Assembling the browser client")
add_dependencies(web node_modules wasm atlases icons translations scores packs)
add_dependencies(programs web)

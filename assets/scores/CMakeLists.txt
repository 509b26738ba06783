# The scores are played from their text, so the build only copies them. The index is for clients
# that can't list a folder.
file(GLOB_RECURSE scores CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "*.score")
set(out "${CHALKADE_SHARE_DIR}/scores")

list(TRANSFORM scores REPLACE "\\.score$" "\n" OUTPUT_VARIABLE lines)
string(JOIN "" index ${lines})
file(CONFIGURE OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/index.txt" CONTENT "${index}")

function(copy_to_share source name)
    add_custom_command(
        OUTPUT "${out}/${name}"
        COMMAND "${CMAKE_COMMAND}" -E copy "${source}" "${out}/${name}"
        DEPENDS "${source}"
        COMMENT "Copying scores/${name}")
    set(copies ${copies} "${out}/${name}" PARENT_SCOPE)
endfunction()

copy_to_share("${CMAKE_CURRENT_BINARY_DIR}/index.txt" index.txt)
foreach(score IN LISTS scores)
    copy_to_share("${CMAKE_CURRENT_SOURCE_DIR}/${score}" "${score}")
endforeach()

add_custom_target(scores ALL DEPENDS ${copies})
add_dependencies(programs scores)

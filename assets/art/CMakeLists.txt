# Each folder here becomes one atlas set. Its SVG files are rendered at twice their viewBox; or, if
# the folder holds a file named `pixel-art`, at their own size, to be drawn without smoothing.

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
set(rendered "${CMAKE_CURRENT_BINARY_DIR}/rendered")
file(MAKE_DIRECTORY "${CHALKADE_SHARE_DIR}/art")

file(GLOB_RECURSE drawings CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "*.svg")
file(GLOB pixel_sets CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "*/pixel-art")
list(TRANSFORM drawings REPLACE "\\.svg$" "" OUTPUT_VARIABLE all_sprites)
list(TRANSFORM drawings REPLACE "/.*" "" OUTPUT_VARIABLE sets)
list(REMOVE_DUPLICATES sets)

foreach(art_set IN LISTS sets)
    set(scale 2)
    set(sampling smooth)
    if("${art_set}/pixel-art" IN_LIST pixel_sets)
        set(scale 1)
        set(sampling pixelated)
    endif()

    set(sprites ${all_sprites})
    list(FILTER sprites INCLUDE REGEX "^${art_set}/")
    set(pictures)
    foreach(sprite IN LISTS sprites)
        set(drawing "${CMAKE_CURRENT_SOURCE_DIR}/${sprite}.svg")
        add_custom_command(
            OUTPUT "${rendered}/${sprite}.png"
            COMMAND "${RSVG_CONVERT}" --zoom ${scale} --output "${rendered}/${sprite}.png" "${drawing}"
            DEPENDS "${drawing}"
            COMMENT "Rendering ${sprite}")
        list(APPEND pictures "${rendered}/${sprite}.png")
    endforeach()

    set(index "${CHALKADE_SHARE_DIR}/art/${art_set}.atlas")
    add_custom_command(
        OUTPUT "${index}"
        COMMAND pack_atlas "${index}" ${scale} ${sampling} "${rendered}" ${sprites}
        DEPENDS pack_atlas ${pictures}
        COMMENT "Packing the ${art_set} atlas")
    list(APPEND indexes "${index}")
endforeach()

add_custom_target(atlases DEPENDS ${indexes})

# Each folder here becomes one atlas set. Its SVG files are rendered at twice their viewBox. A folder
# with a `palette` holds pixel art instead, to be drawn without smoothing: see docs/pixel-art.md.

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(PNGQUANT pngquant REQUIRED)
find_program(PYTHON python3 REQUIRED)
set(rendered "${CMAKE_CURRENT_BINARY_DIR}/rendered")
file(MAKE_DIRECTORY "${CHALKADE_SHARE_DIR}/art")

file(GLOB_RECURSE drawings CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "*.svg")
list(TRANSFORM drawings REPLACE "\\.svg$" "" OUTPUT_VARIABLE all_sprites)
list(TRANSFORM drawings REPLACE "/.*" "" OUTPUT_VARIABLE sets)
list(REMOVE_DUPLICATES sets)

set(scale 2)
foreach(art_set IN LISTS sets)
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
        COMMAND pack_atlas "${index}" ${scale} smooth "${rendered}" ${sprites}
        DEPENDS pack_atlas ${pictures}
        COMMENT "Packing the ${art_set} atlas")
    list(APPEND indexes "${index}")
endforeach()

# Every browser fetches the covers before its first screen. In 256 colours they are a quarter the size.
add_custom_command(
    OUTPUT "${CHALKADE_SHARE_DIR}/art/covers.atlas" APPEND
    COMMAND "${PNGQUANT}" --nofs --force --ext .png "${CHALKADE_SHARE_DIR}/art/covers-1.png")

set(pixel_art "${PROJECT_SOURCE_DIR}/tools/pixel_art/pixel_art.py")
file(GLOB palettes CONFIGURE_DEPENDS "*/palette")
foreach(palette IN LISTS palettes)
    get_filename_component(folder "${palette}" DIRECTORY)
    get_filename_component(art_set "${folder}" NAME)
    file(GLOB_RECURSE grids CONFIGURE_DEPENDS "${folder}/*.pixels")
    # The listing changes when a file is removed, which no remaining file's date would show.
    set(listing "${CMAKE_CURRENT_BINARY_DIR}/${art_set}.grids")
    file(CONFIGURE OUTPUT "${listing}" CONTENT "${grids}")

    set(index "${CHALKADE_SHARE_DIR}/art/${art_set}.atlas")
    add_custom_command(
        OUTPUT "${index}"
        COMMAND "${PYTHON}" "${pixel_art}" "${folder}" --out "${rendered}"
                --pack "$<TARGET_FILE:pack_atlas>" "${index}"
        DEPENDS pack_atlas "${pixel_art}" "${palette}" "${listing}" ${grids}
        COMMENT "Packing the ${art_set} atlas")
    list(APPEND indexes "${index}")
endforeach()

add_custom_target(atlases DEPENDS ${indexes})

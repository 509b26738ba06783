chalkade_add_library(opengl PUBLIC core)

if(NOT EMSCRIPTEN)
    find_program(GLAD glad REQUIRED)
    set(loader "${CHALKADE_GENERATED_DIR}/glad")
    add_custom_command(
        OUTPUT "${loader}/src/gl.c" "${loader}/include/glad/gl.h"
        COMMAND "${GLAD}" --quiet --api gl:core=3.3 --extensions= --reproducible
                --out-path "${loader}" c
        COMMENT "Generating the OpenGL loader")
    add_library(glad STATIC "${loader}/src/gl.c")
    target_include_directories(glad SYSTEM PUBLIC "${loader}/include")
    target_link_libraries(opengl PUBLIC glad)
    add_dependencies(generated_sources glad)
endif()

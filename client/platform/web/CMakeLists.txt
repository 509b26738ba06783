# The client as WebAssembly. page/ holds its other half, and is part of the native build.
chalkade_add_program(chalkade_web views opengl stb fmt::fmt nlohmann_json::nlohmann_json)
# Its rasteriser runs for every new letter of a screen, in that screen's first frame.
set_property(SOURCE truetype.cpp APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
target_link_options(chalkade_web PRIVATE
    --no-entry -sMODULARIZE=1 -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
    -sINCOMING_MODULE_JS_API=instantiateWasm)

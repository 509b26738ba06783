chalkade_add_library(gfx PUBLIC core PRIVATE stb)
# Every frame runs through this, so even the browser's build has it optimised for speed.
target_compile_options(gfx PRIVATE $<$<CONFIG:Release>:-O2>)

chalkade_add_library(ui PUBLIC gfx)
# Every frame runs through this, so even the browser's build has it optimised for speed.
target_compile_options(ui PRIVATE $<$<CONFIG:Release>:-O2>)

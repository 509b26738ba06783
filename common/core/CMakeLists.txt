chalkade_add_library(core PUBLIC fmt::fmt)
set_source_files_properties(version.cpp PROPERTIES
                            COMPILE_DEFINITIONS CHALKADE_VERSION="${PROJECT_VERSION}")

find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

# Tests reach the checkout through this link, so that no path is compiled in.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}/source" SYMBOLIC)

chalkade_add_subfolders()

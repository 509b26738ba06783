find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

# Tests reach the checkout through this link, so that no path is compiled in.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}/source" SYMBOLIC)

chalkade_precompile(test_headers <fmt/format.h> <gtest/gtest.h> <nlohmann/json.hpp>)
target_link_libraries(test_headers PRIVATE GTest::gtest)
target_compile_options(test_headers PRIVATE -O0)

chalkade_add_subfolders()

# Other people's headers, parsed once instead of once for each source. Lint compiles without
# them, so a missing #include still fails there.

# Clang's precompiled headers hold paths and times, so they would defeat ccache in a new clone.
string(COMPARE EQUAL "${CMAKE_CXX_COMPILER_ID}" GNU is_gcc)
option(CHALKADE_PRECOMPILE "Precompile the standard library's and GoogleTest's headers" ${is_gcc})

set(CHALKADE_STANDARD_HEADERS
    <algorithm> <array> <chrono> <cmath> <cstdint> <deque> <filesystem> <functional> <map> <memory>
    <optional> <set> <span> <sstream> <string> <string_view> <utility> <variant> <vector>)

# chalkade_precompile(name headers...): a target that others borrow precompiled headers from.
function(chalkade_precompile name)
    file(CONFIGURE OUTPUT "${name}.cpp" CONTENT "")
    add_library(${name} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
    target_link_libraries(${name} PRIVATE fmt::fmt)
    if(CHALKADE_PRECOMPILE)
        target_precompile_headers(${name} PRIVATE ${CHALKADE_STANDARD_HEADERS} ${ARGN})
    endif()
endfunction()

# chalkade_use_precompiled(target lender)
function(chalkade_use_precompiled target lender)
    if(CHALKADE_PRECOMPILE)
        target_precompile_headers(${target} REUSE_FROM ${lender})
        # Both sides must see the same macros, and these are the ones that the headers read.
        target_link_libraries(${target} PRIVATE fmt::fmt)
    endif()
endfunction()

if(CHALKADE_PRECOMPILE)
    # SDL defines this for whatever links it.
    add_compile_definitions(_REENTRANT)
endif()
chalkade_precompile(product_headers <fmt/core.h>)

# Each folder is one target, made from every .cpp file in it. Includes are spelled from the
# root ("common/core/result.hpp"); link lines state which way dependencies may point.

# Programs find their assets at ../share/chalkade, wherever the pair is moved.
set(CHALKADE_BIN_DIR "${PROJECT_BINARY_DIR}/bin")
set(CHALKADE_SHARE_DIR "${PROJECT_BINARY_DIR}/share/chalkade")
set(CHALKADE_GENERATED_DIR "${PROJECT_BINARY_DIR}/generated")

# Adds the named folders, or else every child folder, that have a CMakeLists.txt.
function(chalkade_add_subfolders)
    set(folders ${ARGN})
    if(NOT folders)
        set(folders "*")
    endif()
    foreach(pattern IN LISTS folders)
        file(GLOB lists CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${pattern}/CMakeLists.txt")
        foreach(list IN LISTS lists)
            get_filename_component(folder "${list}" DIRECTORY)
            add_subdirectory("${folder}")
        endforeach()
    endforeach()
endfunction()

# Test code is left unoptimised, which compiles three times as fast.
function(chalkade_compile_as_test name)
    target_compile_options(${name} PRIVATE -O0)
    if(TARGET test_headers)
        target_link_libraries(${name} PRIVATE GTest::gtest)
        chalkade_use_precompiled(${name} test_headers)
    endif()
endfunction()

# With Emscripten, code that can catch or unwind makes its calls through JavaScript, which makes
# frames several times slower. So only the listed sources can, and exceptions pass through the rest
# without running destructors. Lint keeps the list whole.
function(chalkade_allow_catching)
    set(list "${PROJECT_SOURCE_DIR}/cmake/catching-sources.txt")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${list}")
    file(STRINGS "${list}" sources)
    list(TRANSFORM sources PREPEND "${PROJECT_SOURCE_DIR}/")
    if(EMSCRIPTEN)
        set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -fexceptions)
    endif()
endfunction()

# chalkade_add_library(name [FOR_TESTS] [PUBLIC libraries...] [PRIVATE libraries...])
function(chalkade_add_library name)
    cmake_parse_arguments(ARG "FOR_TESTS" "" "PUBLIC;PRIVATE" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS "*.cpp")
    chalkade_allow_catching()
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_link_libraries(${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    if(ARG_FOR_TESTS)
        chalkade_compile_as_test(${name})
    else()
        chalkade_use_precompiled(${name} product_headers)
    endif()
endfunction()

# chalkade_add_program(name libraries...): a program that users run.
function(chalkade_add_program name)
    file(GLOB sources CONFIGURE_DEPENDS "*.cpp")
    chalkade_allow_catching()
    add_executable(${name} ${sources})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CHALKADE_BIN_DIR}")
    target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}")
    target_link_libraries(${name} PRIVATE ${ARGN})
    add_dependencies(programs ${name})
endfunction()

# chalkade_add_tests(name libraries...): a GoogleTest program.
function(chalkade_add_tests name)
    file(GLOB sources CONFIGURE_DEPENDS "*.cpp")
    add_executable(${name} ${sources})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
    chalkade_compile_as_test(${name})
    target_link_libraries(${name} PRIVATE ${ARGN} test_support GTest::gtest_main)
    file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}/tests" "${CMAKE_CURRENT_SOURCE_DIR}")
    if(folder MATCHES "^(server|e2e)" AND NOT name MATCHES "_(window|e2e)_tests$")
        add_dependencies(server_tests ${name})
    elseif(CMAKE_BUILD_TYPE STREQUAL "Threads")
        return()
    endif()
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                         PROPERTIES LABELS ${name})
endfunction()

# chalkade_repeat_on_postgres(name prefix label filter): runs those tests of a program again, with
# PostgreSQL as their database.
function(chalkade_repeat_on_postgres name prefix label filter)
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                         TEST_PREFIX "${prefix}." TEST_FILTER "${filter}"
                         PROPERTIES LABELS ${label} ENVIRONMENT CHALKADE_TEST_POSTGRES=1)
endfunction()

# The tests of the server's parts, and those of the running server that need no window.
add_custom_target(server_tests)

# chalkade_add_schemas(name): the C++ for every .fbs file in this folder, included as
# "schemas/<folder>/<file>_generated.h".
function(chalkade_add_schemas name)
    file(GLOB schemas CONFIGURE_DEPENDS "*.fbs")
    file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
    cmake_path(APPEND CHALKADE_GENERATED_DIR "${folder}" OUTPUT_VARIABLE out)
    foreach(schema IN LISTS schemas)
        get_filename_component(stem "${schema}" NAME_WE)
        add_custom_command(
            OUTPUT "${out}/${stem}_generated.h"
            COMMAND "${FLATC}" --cpp --cpp-std c++17 --scoped-enums --gen-object-api
                    -o "${out}" "${schema}"
            DEPENDS ${schemas}
            COMMENT "Generating ${folder}/${stem}_generated.h")
        list(APPEND headers "${out}/${stem}_generated.h")
    endforeach()
    add_library(${name} INTERFACE ${headers})
    target_include_directories(${name} SYSTEM INTERFACE "${CHALKADE_GENERATED_DIR}")
    target_link_libraries(${name} INTERFACE flatbuffers::flatbuffers)
    add_dependencies(generated_sources ${name})
endfunction()

# Everything that must exist before the sources can be linted.
add_custom_target(generated_sources)

# For this folder and those below, where tests spend most of their time. Unoptimised, and with every
# comparison traced for the fuzzers, one sanitized game would take minutes to play. FUZZED
# keeps the tracing, for a reader whose keywords a fuzzer has to find.
macro(chalkade_hurry_under_sanitizers)
    if(CMAKE_BUILD_TYPE MATCHES "^(Sanitize|Threads)$")
        if("${ARGN}" STREQUAL "FUZZED")
            add_compile_options(-O1 -fno-sanitize-coverage=stack-depth)
        else()
            add_compile_options(-O1 -fno-sanitize-coverage=trace-cmp,stack-depth)
        endif()
        # Clang refuses a header that was precompiled at another level.
        set(CHALKADE_PRECOMPILE OFF)
    endif()
endmacro()

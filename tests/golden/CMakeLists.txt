# Plain C++ with no test framework, so that the same program runs under g++, clang and node.
add_executable(golden_replays golden_replays.cpp)
target_link_libraries(golden_replays PRIVATE fixtures)
set_target_properties(golden_replays PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
if(EMSCRIPTEN)
    target_link_options(golden_replays PRIVATE -O1 -sNODERAWFS=1 -sSINGLE_FILE -sEXIT_RUNTIME=1)
    # Otherwise node would take the checkout's package.json, and run the program as a module.
    file(WRITE "${PROJECT_BINARY_DIR}/package.json" "{\"type\": \"commonjs\"}\n")
endif()
add_test(NAME GoldenReplays.GiveTheRecordedHashes COMMAND golden_replays "${PROJECT_SOURCE_DIR}")

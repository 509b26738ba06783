# The npm packages of package.json. A command that needs them depends on the `node_modules`
# target and on CHALKADE_NODE_STAMP.

find_program(NODE node REQUIRED)
find_program(NPM npm REQUIRED)

set(CHALKADE_NODE_MODULES "${PROJECT_SOURCE_DIR}/node_modules")
set(CHALKADE_NODE_STAMP "${CHALKADE_NODE_MODULES}/.package-lock.json")

add_custom_command(
    OUTPUT "${CHALKADE_NODE_STAMP}"
    COMMAND "${NPM}" ci --prefer-offline --no-audit --no-fund --loglevel=error
    DEPENDS "${PROJECT_SOURCE_DIR}/package-lock.json"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    COMMENT "Installing npm packages")
add_custom_target(node_modules DEPENDS "${CHALKADE_NODE_STAMP}")

# chalkade_add_node_tests(name): every *.test.ts in this folder, for node's test runner. Node 18
# can't run TypeScript, so each is bundled first.
function(chalkade_add_node_tests name)
    file(GLOB tests CONFIGURE_DEPENDS "*.test.ts")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*.ts" "${PROJECT_SOURCE_DIR}/client/*.ts"
         "${PROJECT_SOURCE_DIR}/tests/e2e/support/*.ts")
    foreach(test IN LISTS tests)
        get_filename_component(stem "${test}" NAME_WE)
        set(bundle "${CMAKE_CURRENT_BINARY_DIR}/${stem}.test.cjs")
        add_custom_command(
            OUTPUT "${bundle}"
            COMMAND "${CHALKADE_NODE_MODULES}/.bin/esbuild" "${test}" --bundle --platform=node
                    --target=node18 --packages=external --sourcemap=inline --log-level=warning
                    "--outfile=${bundle}"
            DEPENDS ${sources} "${CHALKADE_NODE_STAMP}"
            COMMENT "Bundling ${stem}.test.ts")
        list(APPEND bundles "${bundle}")
        add_test(NAME ${name}.${stem} COMMAND "${NODE}" --enable-source-maps --test "${bundle}")
        set_tests_properties(${name}.${stem} PROPERTIES LABELS ${name} ENVIRONMENT
            "NODE_PATH=${CHALKADE_NODE_MODULES};CHALKADE_BUILD_DIR=${PROJECT_BINARY_DIR}")
    endforeach()
    add_custom_target(${name} ALL DEPENDS ${bundles})
    add_dependencies(${name} node_modules)
endfunction()

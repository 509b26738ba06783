if(CHALKADE_BROWSER)
    chalkade_add_node_tests(browser_e2e_tests)
    add_dependencies(browser_e2e_tests programs)
endif()

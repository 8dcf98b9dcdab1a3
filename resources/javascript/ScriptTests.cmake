# Registers the tests that are written in JavaScript.

if(STANDEE_TESTS)
    find_program(STANDEE_NODE node REQUIRED)
endif()

# One test for each *.test.js in `folder`. They drive the program from outside, with testing/support.js.
function(standee_script_tests folder)
    file(GLOB scripts CONFIGURE_DEPENDS ${folder}/*.test.js)
    foreach(script IN LISTS scripts)
        get_filename_component(name ${script} NAME_WE)
        add_test(NAME Script.${name} COMMAND ${STANDEE_NODE} --test ${script})
        set_tests_properties(Script.${name} PROPERTIES TIMEOUT 900 FIXTURES_REQUIRED npm_packages
                             SKIP_REGULAR_EXPRESSION "these tests are skipped"
                             ENVIRONMENT STANDEE_BUILD=${PROJECT_BINARY_DIR})
    endforeach()
endfunction()

if(STANDEE_TESTS AND STANDEE_EDITOR)
    add_test(NAME Script.InstallPackages COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_LIST_DIR}/InstallPackages.cmake)
    set_tests_properties(Script.InstallPackages PROPERTIES FIXTURES_SETUP npm_packages FAIL_REGULAR_EXPRESSION Warning)
endif()

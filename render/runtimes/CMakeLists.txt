add_subdirectory(cpp)

if(STANDEE_TESTS AND STANDEE_EDITOR)
    standee_script_tests(${CMAKE_CURRENT_SOURCE_DIR}/tests)
endif()

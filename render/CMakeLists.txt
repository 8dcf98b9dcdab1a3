pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)

standee_sources(sources plan check gl)
add_library(standee_render STATIC ${sources})
standee_unite_folders(standee_render)
target_link_libraries(standee_render PUBLIC standee_core PRIVATE PkgConfig::epoxy)

if(STANDEE_TESTS)
    standee_tested_library(standee_render)
    standee_test_program(render_tests tests standee_render_tested GTest::gtest_main)
endif()

add_subdirectory(runtimes)

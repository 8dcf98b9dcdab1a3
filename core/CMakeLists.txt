find_package(glm REQUIRED)
find_path(RAPIDJSON_INCLUDE_DIR rapidjson/reader.h REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(tinygltf REQUIRED IMPORTED_TARGET GLOBAL tinygltf)

standee_sources(sources base scene property format edit merge assets bake prefab terrain path collision classes text)
add_library(standee_core STATIC ${sources})
target_include_directories(standee_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_include_directories(standee_core SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})
target_link_libraries(standee_core PUBLIC glm::glm PRIVATE PkgConfig::stb PkgConfig::tinygltf)

if(STANDEE_TESTS)
    standee_tested_library(standee_core)
    standee_test_program(core_tests tests standee_core_tested GTest::gtest_main)
    add_test(NAME Architecture.DependenciesRunOneWay
             COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/tests/Dependencies.cmake)

    standee_sources(sources reference)
    add_executable(format_reference ${sources})
    standee_unite_folders(format_reference)
    target_link_libraries(format_reference PRIVATE standee_core)
    add_custom_target(format-reference COMMAND format_reference write ${PROJECT_SOURCE_DIR} VERBATIM)
    add_test(NAME Reference.SchemaAndManualAreCurrent COMMAND format_reference check ${PROJECT_SOURCE_DIR})
endif()

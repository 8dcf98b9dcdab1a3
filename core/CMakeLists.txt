# A game may have a GLM of its own.
if(NOT TARGET glm::glm)
    find_package(glm REQUIRED)
endif()
standee_find_library(rapidjson HEADER rapidjson/reader.h)
standee_find_library(stb HEADER stb_image.h FOLDERS stb)

# stb_image, under names that do not clash with a game's own copy.
add_library(standee_libraries STATIC libraries/Libraries.cpp libraries/Stb.h)
target_include_directories(standee_libraries PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(standee_libraries PRIVATE -w)
target_link_libraries(standee_libraries PUBLIC StandeeDependency::stb)

set(folders base scene property format edit assets bake prefab terrain path collision classes text)
if(STANDEE_EDITOR OR STANDEE_TESTS)
    list(APPEND folders merge)
endif()
standee_sources(sources ${folders})
add_library(standee_core STATIC ${sources})
standee_unite_folders(standee_core)
target_include_directories(standee_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(standee_core PUBLIC glm::glm PRIVATE StandeeDependency::rapidjson standee_libraries)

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

# One shared library with core and render inside it, so that a game needs none of their headers or libraries.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(standee_runtime SHARED ${sources})
add_library(Standee::runtime ALIAS standee_runtime)
target_include_directories(standee_runtime PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                                  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(standee_runtime PUBLIC cxx_std_20)
target_link_libraries(standee_runtime PRIVATE standee_render PkgConfig::epoxy)
target_link_options(standee_runtime PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
set_target_properties(standee_runtime PROPERTIES EXPORT_NAME runtime WINDOWS_EXPORT_ALL_SYMBOLS ON
                      SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

include(CMakePackageConfigHelpers)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Standee)
write_basic_package_version_file(StandeeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS standee_runtime EXPORT StandeeConfig COMPONENT runtime)
install(DIRECTORY include/ TYPE INCLUDE COMPONENT runtime)
install(EXPORT StandeeConfig NAMESPACE Standee:: DESTINATION ${package} COMPONENT runtime)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/StandeeConfigVersion.cmake DESTINATION ${package} COMPONENT runtime)

if(STANDEE_TESTS)
    standee_test_program(runtime_tests tests standee_runtime standee_render PkgConfig::epoxy GTest::gtest_main)
    if(STANDEE_EDITOR)
        # Some of the tests load what the program exports.
        add_dependencies(runtime_tests standee)
        target_compile_definitions(runtime_tests PRIVATE STANDEE_PROGRAM="$<TARGET_FILE:standee>")
    endif()
    # For the linter. The tests build it outside the tree.
    add_subdirectory(example EXCLUDE_FROM_ALL)
endif()

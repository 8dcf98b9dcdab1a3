standee_sources(sources .)
add_library(standee_runtime_objects OBJECT ${sources})
standee_unite_folders(standee_runtime_objects)
target_include_directories(standee_runtime_objects PRIVATE include)
target_link_libraries(standee_runtime_objects PRIVATE standee_render)

# Each of the two has core, render and their dependencies inside it, so that a game needs none of those.
set(objects)
foreach(part runtime_objects render core libraries)
    list(APPEND objects "$<FILTER:$<TARGET_OBJECTS:standee_${part}>,EXCLUDE,HeadlessContextEgl>")
endforeach()
add_library(standee_runtime_static STATIC ${objects})
add_dependencies(standee_runtime_static standee_runtime_objects standee_render standee_core standee_libraries)
target_link_libraries(standee_runtime_static PRIVATE ${CMAKE_DL_LIBS})

add_library(standee_runtime SHARED $<TARGET_OBJECTS:standee_runtime_objects>)
target_link_libraries(standee_runtime PRIVATE standee_render)
target_link_options(standee_runtime PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL,--as-needed>)
set_target_properties(standee_runtime PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS ON
                      SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

foreach(name runtime runtime_static)
    add_library(Standee::${name} ALIAS standee_${name})
    set_target_properties(standee_${name} PROPERTIES EXPORT_NAME ${name} LINKER_LANGUAGE CXX)
    target_include_directories(standee_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
    target_compile_features(standee_${name} PUBLIC cxx_std_20)
endforeach()

if(STANDEE_INSTALL)
    include(CMakePackageConfigHelpers)
    set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Standee)
    write_basic_package_version_file(StandeeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
    install(TARGETS standee_runtime standee_runtime_static EXPORT StandeeConfig COMPONENT runtime
            INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(DIRECTORY include/ TYPE INCLUDE COMPONENT runtime)
    install(EXPORT StandeeConfig NAMESPACE Standee:: DESTINATION ${package} COMPONENT runtime)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/StandeeConfigVersion.cmake DESTINATION ${package} COMPONENT runtime)
endif()

if(STANDEE_TESTS)
    # The tests in `plan` need no OpenGL and no POSIX, so they can be built for any system.
    standee_test_program(runtime_tests tests standee_runtime_static standee_render StandeeDependency::epoxy
                         GTest::gtest_main)
    standee_sources(sources tests/plan)
    target_sources(runtime_tests PRIVATE ${sources})
    if(STANDEE_EDITOR)
        # Some of the tests load what the program exports.
        add_dependencies(runtime_tests standee)
        target_compile_definitions(runtime_tests PRIVATE STANDEE_PROGRAM="$<TARGET_FILE:standee>")
    endif()
    # For the linter. The tests build it outside the tree.
    add_subdirectory(example EXCLUDE_FROM_ALL)
endif()

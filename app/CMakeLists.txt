find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Widgets OpenGLWidgets Svg LinguistTools)
find_package(spdlog REQUIRED)
standee_find_library(assimp HEADER assimp/Importer.hpp LIBRARY assimp assimp-vc143-mt)
standee_find_library(tinygltf HEADER tiny_gltf.h LIBRARY tinygltf)

# All that runs with no display.
standee_sources(sources base files codecs import cli)
add_library(standee_app STATIC ${sources})
standee_unite_folders(standee_app)
target_link_libraries(standee_app PUBLIC standee_render Qt6::Gui
                      PRIVATE spdlog::spdlog StandeeDependency::assimp StandeeDependency::tinygltf standee_libraries)
target_compile_definitions(standee_app PUBLIC STANDEE_VERSION="${PROJECT_VERSION}" QT_NO_KEYWORDS)
target_precompile_headers(standee_app PRIVATE <QCoreApplication> <QImage> <QDir> <glm/glm.hpp> <filesystem>)

include(codecs/Images.cmake)
include(codecs/Fonts.cmake)
include(import/maps/Maps.cmake)
include(export/Export.cmake)
include(codecs/Models.cmake)

include(ui/Editor.cmake)

add_executable(standee main.cpp)
target_link_libraries(standee PRIVATE standee_editor)

include(${PROJECT_SOURCE_DIR}/translations/Translations.cmake)
include(${PROJECT_SOURCE_DIR}/resources/packaging/Package.cmake)

if(STANDEE_TESTS)
    # These run the real program.
    standee_test_program(cli_tests tests/cli standee_core Qt6::Gui GTest::gtest_main)
    target_compile_definitions(cli_tests PRIVATE STANDEE_PROGRAM="$<TARGET_FILE:standee>" QT_NO_KEYWORDS)
    add_dependencies(cli_tests standee)

    include(tests/fuzz/Fuzz.cmake)

    standee_test_program(window_tests tests/window standee_editor)
    target_compile_definitions(window_tests PRIVATE STANDEE_PROGRAM="$<TARGET_FILE:standee>")
    target_precompile_headers(window_tests PRIVATE <QtWidgets>)
    add_dependencies(window_tests standee)

    standee_test_program(play_tests tests/play standee_editor GTest::gtest_main)

    standee_test_program(import_tests tests/import standee_app StandeeDependency::assimp)
    target_compile_definitions(import_tests PRIVATE STANDEE_BUILT_IN_FONT="${STANDEE_BUILT_IN_FONT}")
    add_dependencies(import_tests standee)
    standee_script_tests(${CMAKE_CURRENT_SOURCE_DIR}/tests/shipping)

    find_package(benchmark REQUIRED)
    standee_sources(sources benchmarks)
    add_executable(benchmarks EXCLUDE_FROM_ALL ${sources})
    target_link_libraries(benchmarks PRIVATE standee_editor benchmark::benchmark)
    # One of them measures the memory of the program itself.
    add_dependencies(benchmarks standee)
endif()

cmake_minimum_required(VERSION 3.22)
project(Standee VERSION 0.1.0 LANGUAGES CXX)

# Inside a game's project, as with FetchContent, there is only the runtime, and it takes the game's settings.
option(STANDEE_EDITOR "Build the editor and the command line, which need Qt" ${PROJECT_IS_TOP_LEVEL})
option(STANDEE_INSTALL "Add the runtime to what is installed" ${PROJECT_IS_TOP_LEVEL})
option(STANDEE_TESTS "Build the tests" OFF)
option(STANDEE_SANITIZE "Run the tests of core and render under ASan and UBSan" OFF)
option(STANDEE_UNITY "Compile each folder as one unit: a quicker first build" ON)
option(STANDEE_WERROR "Treat compiler warnings as errors" OFF)
include(CMakeDependentOption)
cmake_dependent_option(STANDEE_EGL "Let `standee render` draw with no display, through EGL" ON "UNIX;NOT APPLE" OFF)

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
elseif(NOT STANDEE_INSTALL)
    # Only the library that the game links is built.
    set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

if(MSVC)
    # The sources are UTF-8, and a folder as one unit has more sections than an object file holds by default.
    add_compile_options(/utf-8 /bigobj)
else()
    # Without contraction, distances round the same way here as in every other runtime.
    add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off
                        $<$<BOOL:${STANDEE_WERROR}>:-Werror> $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
endif()
if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
endif()

if(STANDEE_INSTALL OR STANDEE_EDITOR)
    include(GNUInstallDirs)
endif()
include(resources/packaging/Dependencies.cmake)

if(STANDEE_TESTS)
    if(NOT STANDEE_EGL)
        message(FATAL_ERROR "The tests draw through EGL, so they need STANDEE_EGL.")
    endif()
    enable_testing()
    find_package(GTest REQUIRED)
    include(GoogleTest)
    include(core/tests/Sanitize.cmake)
endif()

# Sets `out` to the C++ files in the given folders of the calling module.
function(standee_sources out)
    set(all)
    foreach(folder IN LISTS ARGN)
        file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${group})
        list(APPEND all ${files})
    endforeach()
    set(${out} ${all} PARENT_SCOPE)
endfunction()

function(standee_unite_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${STANDEE_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# A GoogleTest program made of every file in `folder`.
function(standee_test_program name folder)
    standee_sources(sources ${folder})
    add_executable(${name} ${sources})
    standee_unite_folders(${name})
    target_link_libraries(${name} PRIVATE GTest::gmock ${ARGN})
    target_compile_definitions(${name} PRIVATE STANDEE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    # Tests spend their time in the optimised libraries, and compile three times as fast this way.
    target_compile_options(${name} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
    target_precompile_headers(${name} PRIVATE <gmock/gmock.h> <glm/glm.hpp> <filesystem>)
    gtest_discover_tests(${name} NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600
                         ENVIRONMENT "LSAN_OPTIONS=suppressions='${PROJECT_SOURCE_DIR}/core/tests/leak-suppressions.txt'")
endfunction()

include(resources/javascript/ScriptTests.cmake)

add_subdirectory(core)
add_subdirectory(render)
if(STANDEE_EGL AND (STANDEE_EDITOR OR STANDEE_TESTS))
    add_subdirectory(resources/benchmarks)
endif()
if(STANDEE_EDITOR)
    add_subdirectory(app)
    if(NOT STANDEE_EGL)
        target_sources(standee_app PRIVATE app/base/qt/HeadlessContextQt.cpp)
    endif()
endif()

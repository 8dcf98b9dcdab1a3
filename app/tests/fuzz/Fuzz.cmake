standee_test_program(fuzz_tests tests/fuzz standee_app GTest::gtest_main)

# resources/scripts/fuzz builds this one. It compiles the readers again, with the fuzzer's instrumentation.
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    standee_sources(readers ../core/base ../core/scene ../core/property ../core/format)
    file(GLOB sheet_readers CONFIGURE_DEPENDS import/*Sheet*.cpp import/Clips.cpp)
    add_executable(fuzz_readers EXCLUDE_FROM_ALL tests/fuzz/Readers.cpp ${readers} ${sheet_readers})
    target_include_directories(fuzz_readers PRIVATE ${PROJECT_SOURCE_DIR})
    target_include_directories(fuzz_readers SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})
    target_link_libraries(fuzz_readers PRIVATE Qt6::Gui)
    target_compile_options(fuzz_readers PRIVATE -O1 -g1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all
                           # RapidJSON 1.1.0 adds an offset to a null pointer before it allocates.
                           -fno-sanitize=pointer-overflow)
    target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer,address,undefined)
endif()

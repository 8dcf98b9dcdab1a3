standee_test_program(fuzz_tests tests/fuzz standee_app GTest::gtest_main)

# resources/scripts/fuzz builds this one. It compiles the readers again, with the fuzzer's instrumentation, and takes
# the rest from the libraries. A folder is one object there, so it is compiled whole or not at all.
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    standee_sources(readers ../core/assets ../core/base ../core/scene ../core/property ../core/format codecs import import/maps
                    import/maps/ldtk import/maps/scene import/maps/tiled)
    add_executable(fuzz_readers EXCLUDE_FROM_ALL tests/fuzz/Readers.cpp ${readers})
    standee_unite_folders(fuzz_readers)
    target_include_directories(fuzz_readers PRIVATE $<TARGET_PROPERTY:standee_app,INCLUDE_DIRECTORIES>)
    target_include_directories(fuzz_readers SYSTEM PRIVATE ${STANDEE_RAPIDJSON_INCLUDE_DIR})
    target_compile_definitions(fuzz_readers PRIVATE $<TARGET_PROPERTY:standee_app,COMPILE_DEFINITIONS>)
    target_link_libraries(fuzz_readers PRIVATE standee_app)
    target_compile_options(fuzz_readers PRIVATE -O1 -g1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all
                           # RapidJSON 1.1.0 adds an offset to a null pointer before it allocates.
                           -fno-sanitize=pointer-overflow)
    target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer,address,undefined)
endif()

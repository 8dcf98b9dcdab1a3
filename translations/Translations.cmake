# Compiles the .ts files into the program. app/CMakeLists.txt includes it.
file(GLOB translations CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.ts)
qt_add_translation(compiled_translations ${translations} OPTIONS -silent)
qt_add_resources(standee_app translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${compiled_translations})

add_custom_target(lupdate COMMAND ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate>
                                  -DFOLDER=${CMAKE_CURRENT_LIST_DIR} -P ${CMAKE_CURRENT_LIST_DIR}/Update.cmake VERBATIM)
# For the test that the files are complete.
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/lupdate-path.txt CONTENT $<TARGET_FILE:Qt6::lupdate>)

set(three ${PROJECT_SOURCE_DIR}/render/runtimes/three)
set(player ${CMAKE_CURRENT_BINARY_DIR}/web/standee.js)
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS ${three}/src/*.js ${three}/page/*.js)
add_custom_command(OUTPUT ${player} COMMAND ${CMAKE_COMMAND} -DOUTPUT=${player} -P ${three}/page/Bundle.cmake
                   DEPENDS ${scripts} ${three}/page/Bundle.cmake
                           ${PROJECT_SOURCE_DIR}/resources/javascript/package-lock.json VERBATIM)
set_source_files_properties(${player} PROPERTIES QT_RESOURCE_ALIAS standee.js)
qt_add_resources(standee_app export_web PREFIX /export/web BASE ${three}/page FILES ${three}/page/index.html ${player})

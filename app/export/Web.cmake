set(three ${PROJECT_SOURCE_DIR}/render/runtimes/three)
set(player ${CMAKE_CURRENT_BINARY_DIR}/web/standee.js)
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS ${three}/src/*.js ${three}/page/*.js)
add_custom_command(OUTPUT ${player} COMMAND ${CMAKE_COMMAND} -DOUTPUT=${player} -P ${three}/page/Bundle.cmake
                   DEPENDS ${scripts} ${three}/page/Bundle.cmake
                           ${PROJECT_SOURCE_DIR}/resources/javascript/package-lock.json VERBATIM)
set_source_files_properties(${player} PROPERTIES QT_RESOURCE_ALIAS standee.js)
qt_add_resources(standee_app export_web PREFIX /export/web BASE ${three}/page FILES ${three}/page/index.html ${player})

# The package that `standee runtime three` writes: its sources as they are, and the files that Package.cmake makes.
set(package ${CMAKE_CURRENT_BINARY_DIR}/three)
file(GLOB_RECURSE modules CONFIGURE_DEPENDS RELATIVE ${three} ${three}/src/*.js)
list(TRANSFORM modules REPLACE "^src/(.*)js$" "types/\\1d.ts" OUTPUT_VARIABLE names)
list(APPEND names package.json)
set(made)
foreach(name IN LISTS names)
    list(APPEND made ${package}/${name})
    set_source_files_properties(${package}/${name} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
# It follows the page's script, whose command installs the npm packages.
add_custom_command(OUTPUT ${made} COMMAND ${CMAKE_COMMAND} -DOUTPUT=${package} -P ${three}/Package.cmake
                   DEPENDS ${player} ${three}/Package.cmake ${three}/package.json VERBATIM)
list(TRANSFORM modules PREPEND ${three}/)
qt_add_resources(standee_app export_three PREFIX /export/three BASE ${three} FILES ${three}/README.md ${modules} ${made})

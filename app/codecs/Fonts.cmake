pkg_check_modules(fonts REQUIRED IMPORTED_TARGET freetype2 harfbuzz fribidi)
target_link_libraries(standee_app PRIVATE PkgConfig::fonts)

# The built-in font is compiled into the program, so that a scene bakes to the same glyphs on every system.
set(STANDEE_BUILT_IN_FONT /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf CACHE FILEPATH "DejaVuSans.ttf, version 2.37")
if(NOT EXISTS ${STANDEE_BUILT_IN_FONT})
    message(FATAL_ERROR "${STANDEE_BUILT_IN_FONT} is missing. Install fonts-dejavu-core, or set STANDEE_BUILT_IN_FONT.")
endif()
set_source_files_properties(${STANDEE_BUILT_IN_FONT} PROPERTIES QT_RESOURCE_ALIAS built-in.ttf)
qt_add_resources(standee_app built_in_font PREFIX /fonts FILES ${STANDEE_BUILT_IN_FONT})

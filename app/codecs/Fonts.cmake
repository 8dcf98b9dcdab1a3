standee_find_library(freetype HEADER ft2build.h FOLDERS freetype2 LIBRARY freetype)
standee_find_library(harfbuzz HEADER hb.h FOLDERS harfbuzz LIBRARY harfbuzz)
standee_find_library(fribidi HEADER fribidi.h FOLDERS fribidi LIBRARY fribidi)
target_link_libraries(standee_app PRIVATE StandeeDependency::freetype StandeeDependency::harfbuzz StandeeDependency::fribidi)

# The built-in font is compiled into the program, so that a scene bakes to the same glyphs on every system.
set(STANDEE_BUILT_IN_FONT /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf CACHE FILEPATH "DejaVuSans.ttf, version 2.37")
if(NOT EXISTS ${STANDEE_BUILT_IN_FONT})
    message(FATAL_ERROR "${STANDEE_BUILT_IN_FONT} is missing. Install fonts-dejavu-core, or set STANDEE_BUILT_IN_FONT.")
endif()
set_source_files_properties(${STANDEE_BUILT_IN_FONT} PROPERTIES QT_RESOURCE_ALIAS built-in.ttf)
qt_add_resources(standee_app built_in_font PREFIX /fonts FILES ${STANDEE_BUILT_IN_FONT})

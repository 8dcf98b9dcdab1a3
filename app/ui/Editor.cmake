# The window: app/document, app/commands, app/play, app/tools and every folder of app/ui.
file(GLOB panels LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*)
list(FILTER panels EXCLUDE REGEX "\\.cmake$")
standee_sources(sources document commands play tools tools/paths tools/shapes tools/terrain ${panels})
find_package(GIF REQUIRED)
qt_wrap_cpp(signals document/Document.h ui/workspace/Workspace.h)
add_library(standee_editor STATIC ${sources} ${signals})
standee_unite_folders(standee_editor)
target_link_libraries(standee_editor PUBLIC standee_app Qt6::Widgets Qt6::OpenGLWidgets Qt6::Svg PRIVATE GIF::GIF)
# Its time is spent in Qt and in the libraries, so more optimisation would only slow the build.
target_compile_options(standee_editor PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O1>)
target_precompile_headers(standee_editor PRIVATE <QtWidgets> <glm/glm.hpp> <filesystem> <unordered_set>)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(standee_editor icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

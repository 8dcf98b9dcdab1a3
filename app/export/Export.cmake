standee_sources(sources export export/declarations export/godot export/light)
target_sources(standee_app PRIVATE ${sources})

# Compiles files into the program, where embeddedFiles(name) finds them under their paths from `base`.
# The remaining arguments are globs from `base`, which do not descend into folders.
function(standee_embed name base)
    list(TRANSFORM ARGN PREPEND ${base}/)
    file(GLOB files LIST_DIRECTORIES false CONFIGURE_DEPENDS ${ARGN})
    qt_add_resources(standee_app export_${name} PREFIX /export/${name} BASE ${base} FILES ${files})
endfunction()

include(${CMAKE_CURRENT_LIST_DIR}/Web.cmake)
standee_embed(godot3 ${PROJECT_SOURCE_DIR}/render/runtimes/godot project.godot.in addons/standee/*)
standee_embed(godot4 ${PROJECT_SOURCE_DIR}/render/runtimes/godot4 *.gd addons/standee/*)
standee_embed(monogame ${PROJECT_SOURCE_DIR}/render/runtimes/monogame Game.csproj SceneGame.cs Standee/*/*.cs)

if(STANDEE_TESTS)
    standee_script_tests(${CMAKE_CURRENT_LIST_DIR}/tests)
endif()

# The C++ contestants of `compare`, none of which is a part of `all`. The script builds the peers by itself, so that it
# can race any build of Standee. They are targets here for the linter, and to be run by hand.
function(standee_contestant name)
    add_executable(forest_${name} EXCLUDE_FROM_ALL ${name}/main.cpp)
    target_link_libraries(forest_${name} PRIVATE ${ARGN})
endfunction()

find_package(glm REQUIRED)
standee_contestant(runtime standee_runtime glm::glm StandeeDependency::epoxy)
standee_contestant(floor glm::glm StandeeDependency::epoxy)
standee_contestant(gpu glm::glm StandeeDependency::epoxy)

find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
    pkg_check_modules(osg QUIET IMPORTED_TARGET openscenegraph-osgViewer gl)
endif()
if(osg_FOUND)
    standee_contestant(osg PkgConfig::osg)
endif()

# What is installed beside the program, and the Debian package. app/CMakeLists.txt includes it.
set(packaging ${CMAKE_CURRENT_LIST_DIR})
install(TARGETS standee)

# The program finds these at ../share/standee, in the build folder as where it is installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/standee)
foreach(path resources/samples resources/docs resources/schema README.md)
    cmake_path(GET path FILENAME name)
    if(CMAKE_HOST_WIN32)
        # There, a link takes a privilege.
        file(COPY ${PROJECT_SOURCE_DIR}/${path} DESTINATION ${PROJECT_BINARY_DIR}/share/standee)
    else()
        file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${path} ${PROJECT_BINARY_DIR}/share/standee/${name} SYMBOLIC COPY_ON_ERROR)
    endif()
    if(IS_DIRECTORY ${PROJECT_SOURCE_DIR}/${path})
        install(DIRECTORY ${PROJECT_SOURCE_DIR}/${path} DESTINATION share/standee PATTERN source EXCLUDE)
    else()
        install(FILES ${PROJECT_SOURCE_DIR}/${path} DESTINATION share/standee)
    endif()
endforeach()

if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    return()
endif()

set(man_page ${CMAKE_CURRENT_BINARY_DIR}/standee.1)
add_custom_command(TARGET standee POST_BUILD BYPRODUCTS ${man_page} VERBATIM
                   COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:standee> -DOUTPUT=${man_page}
                           -P ${packaging}/ManPage.cmake)
set_property(TARGET standee APPEND PROPERTY LINK_DEPENDS ${packaging}/ManPage.cmake ${packaging}/standee.1.in)
install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${packaging}/standee.desktop DESTINATION share/applications)
install(FILES ${packaging}/standee.xml DESTINATION share/mime/packages)
install(FILES ${packaging}/completion.bash DESTINATION share/bash-completion/completions RENAME standee)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/standee.svg DESTINATION share/icons/hicolor/scalable/apps)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME standee)
set(CPACK_PACKAGE_CONTACT Standee)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "scene editor for 2.5D games")
set(CPACK_PACKAGE_DESCRIPTION "Places sprites and billboards, assigns layers, sets up cameras with culling masks,
and saves a file that a game engine loads.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded while it runs, so dpkg-shlibdeps does not see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, qt6-translations-l10n, \
qt6-svg-plugins | libqt6svg6 (<< 6.5), libegl1, libegl-mesa0, libgl1, libgl1-mesa-dri, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, shared-mime-info")
include(CPack)

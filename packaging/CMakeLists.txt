# What is installed beside the two programs, and how CPack packs it.
set(id invalid.hanoi.Hanoi)
set(icons ${PROJECT_SOURCE_DIR}/resources/icons)

if(UNIX)
    install(FILES hanoi.1 hanoi-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
if(UNIX AND NOT APPLE)
    set(theme ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
    install(FILES ${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES ${id}.mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME ${id}.xml)
    install(FILES ${icons}/hanoi.svg DESTINATION ${theme}/scalable/apps RENAME ${id}.svg)
    foreach(size 48 128)
        install(FILES ${icons}/hanoi-${size}.png DESTINATION ${theme}/${size}x${size}/apps RENAME ${id}.png)
    endforeach()
endif()
install(FILES debian/copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/hanoi)

set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME hanoi)
set(CPACK_PACKAGE_CONTACT "The Hanoi authors <authors@hanoi.invalid>")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)

set(CPACK_GENERATOR DEB)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian/finish.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION [[
Hanoi plays the puzzle with 1 to 64 disks, from any position to any other,
with hints that are always a best move. Its lesson steps through the
recursion beside the code and the call stack.

The hanoi-cli command solves puzzles and checks move lists from scripts.]])

# dpkg-shlibdeps finds the linked libraries. It can't see what Qt loads while running, which is the "run" group.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS packages.txt)
file(STRINGS packages.txt loaded REGEX "^[^# ]+ +run ")
list(TRANSFORM loaded REPLACE " .*" "")
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME hanoi-${PROJECT_VERSION})
# The patterns see whole paths, and the checkout may itself be in a folder named "build".
string(REGEX REPLACE "[][+.*?()^$|\\]" "\\\\\\0" root "${PROJECT_SOURCE_DIR}")
set(CPACK_SOURCE_IGNORE_FILES "^${root}/(build|\\.git|\\.cache|CMakeUserPresets\\.json)(/|$)" "/__pycache__(/|$)")

include(CPack)

# What is installed beside the two programs, and how CPack packs it.
set(id invalid.hanoi.Hanoi)
set(icons ${PROJECT_SOURCE_DIR}/resources/icons)
set(CPACK_PACKAGE_CONTACT "The Hanoi authors <authors@hanoi.invalid>")

# The version comes from project(). The date is today's, or that of SOURCE_DATE_EPOCH.
string(TIMESTAMP release_date "%Y-%m-%d" UTC)
string(TIMESTAMP release_time "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(${id}.metainfo.xml.in ${id}.metainfo.xml @ONLY)
configure_file(debian/changelog.in changelog @ONLY)

if(WIN32)
    foreach(program hanoi_desktop hanoi_cli)
        target_sources(${program} PRIVATE windows/utf8.manifest)
    endforeach()
    if(MSVC)
        # Windows leaves it to each program to expand *.txt. MinGW's do so already.
        target_link_options(hanoi_cli PRIVATE setargv.obj)
    endif()
elseif(APPLE)
    configure_file(macos/Info.plist.in Info.plist @ONLY)
    set_target_properties(hanoi_desktop PROPERTIES MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist)
endif()

if(UNIX)
    install(FILES hanoi.1 hanoi-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
if(UNIX AND NOT APPLE)
    set(theme ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
    install(FILES ${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES ${id}.mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME ${id}.xml)
    install(FILES ${icons}/hanoi.svg DESTINATION ${theme}/scalable/apps RENAME ${id}.svg)
    foreach(size 48 128)
        install(FILES ${icons}/hanoi-${size}.png DESTINATION ${theme}/${size}x${size}/apps RENAME ${id}.png)
    endforeach()
endif()
install(FILES debian/copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/hanoi)

set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME hanoi)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PRE_BUILD_SCRIPTS
    ${CMAKE_CURRENT_SOURCE_DIR}/debian/finish.cmake ${CMAKE_CURRENT_SOURCE_DIR}/portable/bundle.cmake)

# The archive that runs on any Linux. Only variables that begin with CPACK_ reach the two scripts.
set(CPACK_PACKAGE_FILE_NAME hanoi-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_HANOI_QML ${PROJECT_SOURCE_DIR}/qml)
foreach(folder PLUGINS QML LIBEXECS TRANSLATIONS)
    cmake_path(APPEND QT6_INSTALL_PREFIX ${QT6_INSTALL_${folder}} OUTPUT_VARIABLE CPACK_HANOI_QT_${folder})
endforeach()

set(CPACK_HANOI_CHANGELOG ${CMAKE_CURRENT_BINARY_DIR}/changelog)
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
function(hanoi_packages_of group result)
    file(STRINGS packages.txt names REGEX "^[^# ]+ +${group} ")
    list(TRANSFORM names REPLACE " .*" "")
    list(JOIN names ", " ${result})
    return(PROPAGATE ${result})
endfunction()
hanoi_packages_of(run CPACK_DEBIAN_PACKAGE_DEPENDS)
hanoi_packages_of(extra CPACK_DEBIAN_PACKAGE_RECOMMENDS)

set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME hanoi-${PROJECT_VERSION})
# The patterns see whole paths, and the checkout may itself be in a folder named "build".
string(REGEX REPLACE "[][+.*?()^$|\\]" "\\\\\\0" root "${PROJECT_SOURCE_DIR}")
set(CPACK_SOURCE_IGNORE_FILES "^${root}/(build|\\.git|\\.cache|CMakeUserPresets\\.json)(/|$)" "/__pycache__(/|$)")

include(CPack)

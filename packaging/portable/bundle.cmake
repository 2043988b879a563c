# CPack runs this on the staged files. It adds Qt and all else that the programs need besides the C and C++ libraries.
cmake_minimum_required(VERSION 3.25)
set(root ${CPACK_TEMPORARY_DIRECTORY})
if(NOT CPACK_GENERATOR STREQUAL "TGZ" OR NOT EXISTS ${root}/bin/hanoi)
    return()
endif()

set(bundle ${root}/lib/hanoi)
set(programs ${root}/bin/hanoi ${root}/bin/hanoi-cli)
set(originals)

# Copies the files that match the patterns into a folder of the bundle. Each pattern must match.
function(bundle_files folder)
    file(MAKE_DIRECTORY ${bundle}/${folder})
    foreach(pattern IN LISTS ARGN)
        file(GLOB files ${pattern})
        if(NOT files)
            message(FATAL_ERROR "The archive needs ${pattern}, which is not installed.")
        endif()
        foreach(file IN LISTS files)
            cmake_path(GET file FILENAME name)
            file(REAL_PATH ${file} original)
            file(COPY_FILE ${original} ${bundle}/${folder}/${name})
            list(APPEND originals ${original})
        endforeach()
    endforeach()
    return(PROPAGATE originals)
endfunction()

foreach(plugin platforms/libqxcb platforms/libqwayland-generic platforms/libqoffscreen platforminputcontexts/*
        wayland-shell-integration/libxdg-shell wayland-decoration-client/* printsupport/*)
    cmake_path(GET plugin PARENT_PATH folder)
    bundle_files(plugins/${folder} ${CPACK_HANOI_QT_PLUGINS}/${plugin}.so)
endforeach()

# Qt's scanner names the QML modules that the window imports. Ours have no path, as they are inside the program.
execute_process(
    COMMAND ${CPACK_HANOI_QT_LIBEXECS}/qmlimportscanner -rootPath ${CPACK_HANOI_QML} -importPath ${CPACK_HANOI_QT_QML}
    OUTPUT_VARIABLE imports COMMAND_ERROR_IS_FATAL ANY)
string(JSON count LENGTH ${imports})
foreach(index RANGE ${count})
    string(JSON plugin ERROR_VARIABLE absent GET ${imports} ${index} plugin)
    if(NOT absent)
        string(JSON folder GET ${imports} ${index} relativePath)
        set(module ${CPACK_HANOI_QT_QML}/${folder})
        bundle_files(qml/${folder} ${module}/qmldir ${module}/lib${plugin}.so)
    endif()
endforeach()

# The game opens this one when the first sound is due.
bundle_files(. /usr/lib/*/libpulse-simple.so.0)

# The copies are scanned, so their libraries are found where the system keeps them.
file(GLOB_RECURSE plugins ${bundle}/*.so ${bundle}/*.so.*)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${plugins} RESOLVED_DEPENDENCIES_VAR libraries
    PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\\+\\+)\\.so")
bundle_files(. ${libraries})

bundle_files(fonts /usr/share/fonts/*/inter/Inter-Regular.otf /usr/share/fonts/*/inter/Inter-*Bold.otf
    /usr/share/fonts/*/inter/Inter-Medium.otf /usr/share/fonts/*/jetbrains-mono/JetBrainsMono-Regular.ttf
    /usr/share/fonts/*/jetbrains-mono/JetBrainsMono-Bold.ttf)
bundle_files(translations ${CPACK_HANOI_QT_TRANSLATIONS}/qtbase_*.qm)
file(COPY ${CMAKE_CURRENT_LIST_DIR}/fonts.conf ${CMAKE_CURRENT_LIST_DIR}/qtlogging.ini DESTINATION ${bundle})
file(COPY ${CMAKE_CURRENT_LIST_DIR}/qt.conf DESTINATION ${root}/bin)

# A program's RPATH, unlike a RUNPATH, also serves every library that it loads, unless that has a path of its own.
file(GLOB_RECURSE copies ${bundle}/*.so ${bundle}/*.so.*)
execute_process(COMMAND patchelf --remove-rpath ${copies} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND patchelf --force-rpath --set-rpath "$ORIGIN/../lib/hanoi" ${programs} COMMAND_ERROR_IS_FATAL ANY)

# The licence of each Debian package that a file came from, and the source package that it was built from.
set(licences ${root}/share/doc/hanoi/bundled)
file(COPY /usr/share/common-licenses DESTINATION ${licences})
list(TRANSFORM originals REPLACE "^/usr" "*") # Some packages know their files under /lib.
execute_process(COMMAND dpkg-query --search ${originals} COMMAND cut -d: -f1 COMMAND sort -u
    OUTPUT_VARIABLE packages OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" ";" packages ${packages})
foreach(package IN LISTS packages)
    file(COPY_FILE /usr/share/doc/${package}/copyright ${licences}/${package}.txt)
endforeach()
execute_process(COMMAND dpkg-query --show [[--showformat=${Package}: Debian source ${source:Package} ${source:Version}\n]]
    ${packages} OUTPUT_FILE ${licences}/SOURCES COMMAND_ERROR_IS_FATAL ANY)

execute_process(COMMAND chmod -R u=rwX,go=rX ${root} COMMAND_ERROR_IS_FATAL ANY)

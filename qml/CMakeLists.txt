if(QT_KNOWN_POLICY_QTP0004)
    qt_policy(SET QTP0004 NEW)
endif()

function(hanoi_add_qml target uri)
    qt_add_library(${target} STATIC)
    # The bindings are too small to gain from C++, which would take minutes to build.
    set_target_properties(${target} PROPERTIES AUTOMOC ON QT_QMLCACHEGEN_ARGUMENTS --only-bytecode
        UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 32)
    qt_add_qml_module(${target} URI ${uri} VERSION 1.0 RESOURCE_PREFIX /qt/qml
        IMPORT_PATH ${QT_QML_OUTPUT_DIRECTORY} QML_FILES ${ARGN})
    target_link_libraries(${target} PUBLIC hanoi_models)
endfunction()

add_subdirectory(state)

file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
list(FILTER files EXCLUDE REGEX ^state/)
set_source_files_properties(commands/Commands.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
hanoi_add_qml(hanoi_qml Hanoi ${files})
target_precompile_headers(hanoi_qml PRIVATE <QtQml/qqmlprivate.h>)

# All that a program needs to show the window.
add_library(hanoi_window INTERFACE)
target_link_libraries(hanoi_window INTERFACE hanoi_models hanoi_qmlplugin hanoi_stateplugin hanoi_modelsplugin)

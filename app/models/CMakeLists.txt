qt_add_library(hanoi_models STATIC)
set_target_properties(hanoi_models PROPERTIES AUTOMOC ON)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
target_sources(hanoi_models PRIVATE ${sources})
hanoi_compile_by_folder(hanoi_models)
qt_add_qml_module(hanoi_models URI Hanoi.Models VERSION 1.0 RESOURCE_PREFIX /qt/qml DEPENDENCIES QtQuick)

# Qt's type registration includes each header by its bare name.
list(TRANSFORM sources REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
target_include_directories(hanoi_models PUBLIC . PRIVATE ${folders})
target_link_libraries(hanoi_models PUBLIC hanoi_storage hanoi_resources Qt6::Quick)
target_precompile_headers(hanoi_models PRIVATE <QAbstractListModel> <QQmlEngine> <QQuickPaintedItem> <QTimer>
    <boost/multiprecision/cpp_int.hpp>)

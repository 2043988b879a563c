qt_add_library(hanoi_models STATIC)
set_target_properties(hanoi_models PROPERTIES AUTOMOC ON)
foreach(part IN ITEMS
    app
    board/arrow
    board/board_layout
    board/board_model
    board/disk_stage
    common/message_line
    common/platform
    common/playback
    common/preferences
    common/rows_model
    common/sketch
    common/translations
    common/words
    files/documents
    files/game_keeper
    files/list_checker
    files/record_book
    learn/call_tree_picture
    learn/code_model
    learn/counting_model
    learn/lesson_model
    learn/lesson_words
    learn/listing
    learn/narrator
    learn/stack_model
    learn/tree_layout
    map/map_model
    play/auto_solver
    play/coach
    play/game_clock
    play/game_model
    play/play_words
    play/review_model
    play/setup_model
)
    target_sources(hanoi_models PRIVATE ${part}.cpp ${part}.h)
endforeach()
qt_add_qml_module(hanoi_models URI Hanoi.Models VERSION 1.0 RESOURCE_PREFIX /qt/qml DEPENDENCIES QtQuick)

# Qt's type registration includes each header by its bare name.
target_include_directories(hanoi_models PUBLIC . PRIVATE board common files learn map play)
target_link_libraries(hanoi_models PUBLIC hanoi_storage hanoi_resources Qt6::Quick)
target_precompile_headers(hanoi_models PRIVATE <QAbstractListModel> <QQmlEngine> <QQuickPaintedItem> <QTimer>
    <boost/multiprecision/cpp_int.hpp>)

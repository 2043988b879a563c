add_library(hanoi_storage STATIC
    autosave.cpp
    document.cpp
    file_error.cpp
    files.cpp
    game_file.cpp
    history_text.cpp
    list_loading.cpp
    move_export.cpp
    records.cpp
)
target_link_libraries(hanoi_storage PUBLIC hanoi_core Qt6::Core)

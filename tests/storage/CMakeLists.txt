add_compile_definitions(SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")

hanoi_add_test(autosave hanoi_storage)
hanoi_add_test(game_file hanoi_storage)
hanoi_add_test(records hanoi_storage)

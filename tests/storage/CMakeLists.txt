add_compile_definitions(SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
hanoi_add_folder_tests(hanoi_storage)

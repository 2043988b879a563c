add_compile_definitions(COMPILER="${CMAKE_CXX_COMPILER}" SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
hanoi_add_folder_tests(hanoi_models)
target_link_libraries(hanoi_paper_test PRIVATE Qt6::PrintSupport)

hanoi_add_test(models hanoi_models)
target_compile_definitions(hanoi_models_test PRIVATE
    COMPILER="${CMAKE_CXX_COMPILER}" SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")

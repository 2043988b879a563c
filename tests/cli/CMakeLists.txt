add_compile_definitions(HANOI_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

foreach(name reader list_help list_cases board_lists prose_lists list_stream long_lists numbering pattern
        margin figures rod_names several_lists buggy_programs table_heads spoilt_moves)
    hanoi_add_test(${name} hanoi_core_sanitized)
endforeach()
hanoi_add_test(generated_lists hanoi_core)
hanoi_add_test(list_loading hanoi_storage)

hanoi_add_test(rules_cli hanoi_core)
add_dependencies(hanoi_rules_cli_test hanoi_cli)
target_compile_definitions(hanoi_rules_cli_test PRIVATE HANOI_CLI="$<TARGET_FILE:hanoi_cli>")

hanoi_add_test(cli hanoi_core)
add_dependencies(hanoi_cli_test hanoi_cli)
target_compile_definitions(hanoi_cli_test PRIVATE
    HANOI_CLI="$<TARGET_FILE:hanoi_cli>"
    HANOI_VERSION="${PROJECT_VERSION}")

add_executable(hanoi_core_bench core_bench.cpp)
target_link_libraries(hanoi_core_bench PRIVATE hanoi_core)

add_executable(hanoi_search_bench search_bench.cpp)
target_link_libraries(hanoi_search_bench PRIVATE hanoi_core)

if(HANOI_WINDOW)
    add_executable(hanoi_empty_window empty_window.cpp)
    target_link_libraries(hanoi_empty_window PRIVATE Qt6::Quick Qt6::Widgets)
    add_executable(hanoi_program_bench program_bench.cpp)
    target_link_libraries(hanoi_program_bench PRIVATE hanoi_models)
endif()

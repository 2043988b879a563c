add_library(hanoi_core STATIC
    call_tree.cpp
    game.cpp
    hint.cpp
    lesson.cpp
    map.cpp
    notation.cpp
    puzzle_options.cpp
    review.cpp
    scramble.cpp
    session.cpp
    solver.cpp
)
target_include_directories(hanoi_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(hanoi_core PUBLIC Boost::headers)
add_subdirectory(movelist)

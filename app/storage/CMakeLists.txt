add_library(hanoi_storage STATIC
    file_error.cpp
)
target_link_libraries(hanoi_storage PUBLIC hanoi_core Qt6::Core)

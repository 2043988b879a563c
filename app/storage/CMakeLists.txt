file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(hanoi_storage STATIC ${sources})
hanoi_compile_by_folder(hanoi_storage)
target_link_libraries(hanoi_storage PUBLIC hanoi_core Qt6::Core)

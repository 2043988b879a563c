find_package(CLI11 2.1 REQUIRED CONFIG)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(hanoi_cli ${sources})
hanoi_compile_by_folder(hanoi_cli)
set_target_properties(hanoi_cli PROPERTIES OUTPUT_NAME hanoi-cli)
target_compile_definitions(hanoi_cli PRIVATE HANOI_VERSION="${PROJECT_VERSION}")
target_link_libraries(hanoi_cli PRIVATE hanoi_storage CLI11::CLI11)
install(TARGETS hanoi_cli)

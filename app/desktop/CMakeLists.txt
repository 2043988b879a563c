qt_add_executable(hanoi_desktop WIN32 MACOSX_BUNDLE
    application.cpp arguments.cpp bundle.cpp file_dialog.cpp main.cpp print_dialog.cpp renderer.cpp
    screen_reader.cpp system.cpp worksheets.cpp)
hanoi_compile_by_folder(hanoi_desktop)
set_target_properties(hanoi_desktop PROPERTIES OUTPUT_NAME hanoi AUTOMOC ON)
target_compile_definitions(hanoi_desktop PRIVATE HANOI_VERSION="${PROJECT_VERSION}")
target_link_libraries(hanoi_desktop PRIVATE hanoi_window Qt6::PrintSupport Qt6::Widgets)
install(TARGETS hanoi_desktop BUNDLE DESTINATION .)

if(Qt6_VERSION VERSION_LESS 6.5 AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_sources(hanoi_desktop PRIVATE portal_theme.cpp)
    target_compile_definitions(hanoi_desktop PRIVATE HANOI_PORTAL_THEME)
    target_link_libraries(hanoi_desktop PRIVATE Qt6::DBus)
endif()

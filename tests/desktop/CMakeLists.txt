if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

# Each NAME_test.py takes the game's path, and then the names of some of its tests if not all are wanted.
file(GLOB names CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.py)
list(TRANSFORM names REPLACE "_test.py$" "")
foreach(name IN LISTS names)
    add_test(NAME desktop_${name}
        COMMAND ${HANOI_SYSTEM_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py $<TARGET_FILE:hanoi_desktop>)
    # They read the window over AT-SPI, which some builds of Qt leave out.
    if(QT_FEATURE_accessibility_atspi_bridge STREQUAL "OFF" AND NOT name STREQUAL "arguments")
        set_tests_properties(desktop_${name} PROPERTIES DISABLED TRUE)
    endif()
endforeach()
set_tests_properties(desktop_wayland desktop_archive PROPERTIES LABELS slow)

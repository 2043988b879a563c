if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(run ${HANOI_SYSTEM_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/end_to_end.py $<TARGET_FILE:hanoi_desktop>)
    add_test(NAME arguments COMMAND ${run} WithoutDisplay)
    add_test(NAME end_to_end COMMAND ${run} OnADesktop)
    # It reads the window over AT-SPI, which some builds of Qt leave out.
    if(QT_FEATURE_accessibility_atspi_bridge STREQUAL "OFF")
        set_tests_properties(end_to_end PROPERTIES DISABLED TRUE)
    endif()
endif()

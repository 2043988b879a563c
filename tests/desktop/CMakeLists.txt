if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_test(NAME end_to_end
        COMMAND ${HANOI_SYSTEM_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/end_to_end.py $<TARGET_FILE:hanoi_desktop>)
endif()

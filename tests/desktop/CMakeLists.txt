# Debian's own Python is the one that sees python3-pyatspi.
find_program(HANOI_SYSTEM_PYTHON python3 HINTS /usr/bin)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_test(NAME end_to_end
        COMMAND ${HANOI_SYSTEM_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/end_to_end.py $<TARGET_FILE:hanoi_desktop>)
endif()

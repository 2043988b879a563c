if(HANOI_TESTS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

    # One Qt Test program, from NAME_test.cpp and the libraries that follow. Any Qt warning fails it.
    function(hanoi_add_test name)
        add_executable(hanoi_${name}_test ${name}_test.cpp)
        set_target_properties(hanoi_${name}_test PROPERTIES AUTOMOC ON)
        target_link_libraries(hanoi_${name}_test PRIVATE Qt6::Test ${ARGN})
        add_test(NAME ${name} COMMAND hanoi_${name}_test)
        set_tests_properties(${name} PROPERTIES
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8"
            FAIL_REGULAR_EXPRESSION "QWARN|QCRITICAL")
    endfunction()

    # A test for each NAME_test.cpp in the current folder, linked with the libraries given.
    function(hanoi_add_folder_tests)
        file(GLOB names CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
        list(TRANSFORM names REPLACE "_test.cpp$" "")
        foreach(name IN LISTS names)
            hanoi_add_test(${name} ${ARGN})
        endforeach()
    endfunction()

    add_subdirectory(core)
    add_subdirectory(storage)
    add_subdirectory(cli)
    if(HANOI_WINDOW)
        # Debian's own Python is the one that sees python3-pyatspi.
        find_program(HANOI_SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)
        add_subdirectory(resources)
        add_subdirectory(models)
        add_subdirectory(qml)
        add_subdirectory(desktop)
    endif()
endif()
if(HANOI_BENCH)
    add_subdirectory(bench)
endif()
if(HANOI_FUZZ)
    add_subdirectory(fuzz)
endif()

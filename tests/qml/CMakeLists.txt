find_package(Qt6 6.4 REQUIRED COMPONENTS QuickTest)

add_executable(hanoi_window_test window_test.cpp)
set_target_properties(hanoi_window_test PROPERTIES AUTOMOC ON)
target_link_libraries(hanoi_window_test PRIVATE hanoi_window Qt6::QuickTest)

# Runs tst_NAME.qml. The arguments after the name are added to its environment.
function(hanoi_add_window_test test name)
    add_test(NAME ${test} COMMAND hanoi_window_test -input ${CMAKE_CURRENT_SOURCE_DIR}/tst_${name}.qml)
    set_tests_properties(${test} PROPERTIES
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_QUICK_BACKEND=software;LC_ALL=C.UTF-8;${ARGN}"
        FAIL_REGULAR_EXPRESSION "QWARN|QCRITICAL")
endfunction()

file(GLOB names CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} tst_*.qml)
list(TRANSFORM names REPLACE "^tst_|\\.qml$" "")
foreach(name IN LISTS names)
    hanoi_add_window_test(window_${name} ${name})
endforeach()
hanoi_add_window_test(window_fit_french fit HANOI_TEST_LOCALE=fr_FR)

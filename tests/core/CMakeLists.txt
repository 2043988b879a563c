# The core again, built with AddressSanitizer and UndefinedBehaviorSanitizer, which whatever links it inherits.
get_target_property(core_sources hanoi_core SOURCES)
list(TRANSFORM core_sources PREPEND ${PROJECT_SOURCE_DIR}/core/ REGEX "^[a-z]")
add_library(hanoi_core_sanitized STATIC ${core_sources})
target_include_directories(hanoi_core_sanitized PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(hanoi_core_sanitized PUBLIC Boost::headers)
if(NOT WIN32)
    set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_compile_options(hanoi_core_sanitized PUBLIC ${sanitizers})
    target_link_options(hanoi_core_sanitized PUBLIC ${sanitizers})
endif()

# A test of the core alone, from NAME_test.cpp, which runs under both sanitizers.
function(hanoi_add_core_test name)
    hanoi_add_test(${name} hanoi_core_sanitized ${ARGN})
endfunction()

hanoi_add_core_test(game)
hanoi_add_core_test(lesson)
hanoi_add_core_test(map)
hanoi_add_core_test(notation)
hanoi_add_core_test(solver)

# The core again, built with AddressSanitizer and UndefinedBehaviorSanitizer, which whatever links it inherits.
get_target_property(core_sources hanoi_core SOURCES)
add_library(hanoi_core_sanitized STATIC ${core_sources})
hanoi_compile_by_folder(hanoi_core_sanitized)
get_target_property(core_libraries hanoi_core LINK_LIBRARIES)
target_include_directories(hanoi_core_sanitized PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(hanoi_core_sanitized PUBLIC ${core_libraries})
if(NOT WIN32)
    set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_compile_options(hanoi_core_sanitized PUBLIC ${sanitizers})
    target_link_options(hanoi_core_sanitized PUBLIC ${sanitizers})
endif()

hanoi_add_folder_tests(hanoi_core_sanitized)

find_package(ICU REQUIRED GLOBAL COMPONENTS uc i18n)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(hanoi_core STATIC ${sources})
hanoi_compile_by_folder(hanoi_core)
target_include_directories(hanoi_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(hanoi_core PUBLIC Boost::headers ICU::uc ICU::i18n)

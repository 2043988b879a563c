qt_add_library(hanoi_resources STATIC)
target_link_libraries(hanoi_resources PRIVATE Qt6::Core)
# Qt puts resources in libraries of their own, and CMake wants a source in this one.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
target_sources(hanoi_resources PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)

file(GLOB_RECURSE listings CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} listings/*.in)
file(GLOB_RECURSE programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} programs/*.py)
qt_add_resources(hanoi_resources files PREFIX / FILES icons/hanoi-128.png journey.json ${listings} ${programs})

file(GLOB catalogues CONFIGURE_DEPENDS translations/*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
qt_add_resources(hanoi_resources translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# lupdate can't read JSON, so the journey's names and sentences are copied into a form that it can.
file(READ journey.json journey)
string(REGEX MATCHALL "\"(name|idea)\": \"[^\"]+\"" words "${journey}")
list(TRANSFORM words REPLACE "^\"[a-z]+\": (.*)" "QT_TRANSLATE_NOOP(\"Puzzles\", \\1)\n")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/journey_words.h ${words})
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS journey.json)

# Brings the catalogues up to date with the source. English needs only its plurals.
set(lupdate $<TARGET_FILE:Qt6::lupdate> -silent -no-obsolete -locations none -I . -I app/models
    -extensions cpp,h,qml,js app qml resources ${CMAKE_CURRENT_BINARY_DIR}/journey_words.h)
set(HANOI_LUPDATE ${lupdate} PARENT_SCOPE)
list(FILTER catalogues EXCLUDE REGEX "_en\\.ts$")
add_custom_target(hanoi_update_translations
    COMMAND ${lupdate} -pluralonly -ts resources/translations/hanoi_en.ts
    COMMAND ${lupdate} -ts ${catalogues}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

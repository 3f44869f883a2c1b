find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

file(GLOB sources CONFIGURE_DEPENDS *.ts)
qt_add_translation(compiled ${sources} OPTIONS -silent)
add_library(ringside-translations STATIC)
target_link_libraries(ringside-translations PRIVATE Qt6::Core)
qt_add_resources(ringside-translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled})
set_target_properties(ringside-translations PROPERTIES LINKER_LANGUAGE CXX)
target_sources(ringside-translations PRIVATE ${compiled})

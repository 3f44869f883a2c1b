# Models and documents link no Widgets module.
add_library(ringside-models STATIC)
ringside_sources(ringside-models document models)
target_include_directories(ringside-models PUBLIC .)
target_link_libraries(ringside-models PUBLIC ringside-engine)
target_precompile_headers(ringside-models PRIVATE <QtCore> <pcg_random.hpp>)

add_library(ringside-widgets STATIC)
ringside_sources(ringside-widgets views dialogs window)
ringside_check_includes(ringside-widgets)
target_link_libraries(ringside-widgets PUBLIC ringside-models Qt6::Widgets PRIVATE Qt6::Svg Qt6::Charts)
target_precompile_headers(ringside-widgets PRIVATE <QtWidgets> <pcg_random.hpp>)

set_target_properties(ringside-models ringside-widgets PROPERTIES AUTOMOC ON)

file(GLOB_RECURSE window_files CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/resources/icons/* ${PROJECT_SOURCE_DIR}/resources/examples/*)
qt_add_resources(ringside-widgets window PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${window_files})
file(GLOB manual_pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(ringside-widgets manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual_pages})

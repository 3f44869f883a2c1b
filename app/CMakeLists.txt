# Static, so that it starts fast and needs nothing from the sandbox.
add_executable(ringside-host)
ringside_sources(ringside-host host)
target_include_directories(ringside-host PRIVATE . ../engine)
target_link_options(ringside-host PRIVATE -static -s -Wl,--gc-sections)

add_executable(ringside-cli)
ringside_sources(ringside-cli cli)
ringside_check_includes(ringside-cli)
target_include_directories(ringside-cli PRIVATE .)
target_link_libraries(ringside-cli PRIVATE ringside-engine)
add_dependencies(ringside-cli ringside-host)

add_executable(ringside)
ringside_sources(ringside desktop)
target_link_libraries(ringside PRIVATE ringside-widgets)
add_dependencies(ringside ringside-host)

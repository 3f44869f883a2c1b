add_library(ringside-engine STATIC)
ringside_sources(ringside-engine ${CMAKE_CURRENT_SOURCE_DIR})
ringside_check_includes(ringside-engine)
target_include_directories(ringside-engine PUBLIC . SYSTEM PUBLIC ${PCG_INCLUDE_DIR})
target_include_directories(ringside-engine SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR})
target_compile_definitions(ringside-engine PUBLIC RINGSIDE_VERSION="${PROJECT_VERSION}")
# A relative path, so that an installation can be moved.
file(RELATIVE_PATH libexec_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/ringside)
target_compile_definitions(ringside-engine PRIVATE RINGSIDE_LIBEXEC_FROM_BIN="${libexec_from_bin}")
target_link_libraries(ringside-engine PUBLIC Qt6::Core PRIVATE Qt6::Sql PkgConfig::seccomp PkgConfig::sodium
    PkgConfig::archive PkgConfig::yaml PkgConfig::xlsxwriter Eigen3::Eigen Boost::headers ringside-translations)
target_precompile_headers(ringside-engine PRIVATE
    <QCoreApplication> <QDir> <QStringList> <algorithm> <chrono> <functional> <map> <memory> <span> <thread>
    <pcg_random.hpp>)
if(RINGSIDE_SANITIZE)
    target_compile_options(ringside-engine PUBLIC
        -fsanitize=${RINGSIDE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_link_options(ringside-engine PUBLIC -fsanitize=${RINGSIDE_SANITIZE})
endif()

file(GLOB host_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/c/*)
file(GLOB_RECURSE starter_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/starters/*)
file(GLOB runtime_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/runtime/*.*)
file(GLOB_RECURSE game_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/games/*.py
    ${PROJECT_SOURCE_DIR}/resources/python/*.py ${PROJECT_SOURCE_DIR}/resources/java/*.java)
file(GLOB page_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/pages/*)
qt_add_resources(ringside-engine host PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${host_files} ${runtime_files} ${starter_files} ${game_files} ${page_files})

# Bots are linked with these when they are built. Compiling them here only puts them under the warnings and linters.
add_library(ringside-c-host OBJECT ${host_files})
set_target_properties(ringside-c-host PROPERTIES UNITY_BUILD OFF)

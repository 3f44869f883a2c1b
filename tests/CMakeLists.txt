find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

add_library(ringside-test-support STATIC)
ringside_sources(ringside-test-support support)
target_include_directories(ringside-test-support PUBLIC .)
target_compile_definitions(ringside-test-support PRIVATE RINGSIDE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(ringside-test-support PUBLIC ringside-engine Qt6::Sql Qt6::Test rapidcheck
    PkgConfig::archive)
add_dependencies(ringside-test-support ringside-cli)

set(build_cache ${CMAKE_CURRENT_BINARY_DIR}/cache)
# Each run of the tests starts with it empty.
file(WRITE ${PROJECT_BINARY_DIR}/CTestCustom.cmake
    "set(CTEST_CUSTOM_PRE_TEST \"\\\"${CMAKE_COMMAND}\\\" -E rm -rf \\\"${build_cache}\\\"\")\n")

# One program for many test classes, since linking is slow. Each NameTest.cpp is one test to ctest.
function(ringside_tests target)
    add_executable(${target})
    ringside_sources(${target} ${ARGN})
    target_link_libraries(${target} PRIVATE ringside-test-support)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    get_target_property(files ${target} SOURCES)
    list(FILTER files INCLUDE REGEX "Test\\.cpp$")
    foreach(file IN LISTS files)
        get_filename_component(name ${file} NAME_WE)
        set(launcher "")
        if(name MATCHES "^Cluster")
            set(launcher ${CMAKE_CURRENT_SOURCE_DIR}/slurm/with-slurm)
        endif()
        add_test(NAME ${name} COMMAND ${launcher} $<TARGET_FILE:${target}> ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 600 LABELS ${target}
            ENVIRONMENT RINGSIDE_TEST_CACHE=${build_cache})
        # The longest start first, so that none is left to run alone.
        if(name MATCHES "^(Cluster|Release|Languages|UndoProperty|AwkwardBot|WhichFile|Docs|SeededRandom|Kill)Test")
            set_tests_properties(${name} PROPERTIES COST 100)
        endif()
    endforeach()
endfunction()

ringside_tests(ringside-engine-tests engine app)
target_precompile_headers(ringside-engine-tests PRIVATE <QTest> <QtCore> <pcg_random.hpp> <rapidcheck.h>)

ringside_tests(ringside-widget-tests widgets)
target_link_libraries(ringside-widget-tests PRIVATE ringside-widgets)
target_precompile_headers(ringside-widget-tests PRIVATE <QtWidgets> <QTest> <pcg_random.hpp>)

add_executable(ringside-bench)
ringside_sources(ringside-bench bench)
target_link_libraries(ringside-bench PRIVATE ringside-test-support ringside-widgets)

add_subdirectory(fuzz)

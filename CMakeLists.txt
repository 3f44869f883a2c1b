cmake_minimum_required(VERSION 3.25)
project(Ringside VERSION 0.2.0 LANGUAGES C CXX)

option(RINGSIDE_TESTS "Build the tests and benchmarks" ON)
option(RINGSIDE_FUZZ "Link the fuzzers, which needs Clang" OFF)
option(CMAKE_UNITY_BUILD "Compile several files at once, which halves a first build" ON)
set(RINGSIDE_SANITIZE "" CACHE STRING "Sanitizers for Ringside's own code, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)

find_program(CCACHE ccache)
if(CCACHE)
    # The sloppiness is what ccache needs to work with precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

include(GNUInstallDirs)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql Widgets Svg Charts)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(Boost REQUIRED CONFIG)
find_package(PkgConfig REQUIRED)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(archive REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-cpp)
pkg_check_modules(xlsxwriter REQUIRED IMPORTED_TARGET xlsxwriter)
find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)

# Adds the .cpp and .h files in and below the given folders to a target.
function(ringside_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${files})
    endforeach()
endfunction()

# Before a target is built, checks the includes below the current folder against its layers.txt.
function(ringside_check_includes target)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp *.h)
    add_custom_command(OUTPUT includes.checked
        COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_SOURCE_DIR} -P ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake
        COMMAND ${CMAKE_COMMAND} -E touch includes.checked
        DEPENDS ${files} layers.txt ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake
        COMMENT "Checking the includes of ${target}"
        VERBATIM)
    target_sources(${target} PRIVATE includes.checked)
endfunction()

add_subdirectory(translations)
add_subdirectory(engine)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(resources/desktop)
if(RINGSIDE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

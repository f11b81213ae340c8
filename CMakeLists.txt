cmake_minimum_required(VERSION 3.25)
project(puzzlelab VERSION 0.3.0 LANGUAGES CXX
  DESCRIPTION "Solve, generate and study Sudoku, sliding tiles and card solitaires")

option(PUZZLELAB_TESTS "Build the tests" ON)
option(PUZZLELAB_BENCH "Build the benchmarks and fitting programs" OFF)
option(PUZZLELAB_PYTHON "Build the Python package" OFF)
option(PUZZLELAB_FUZZ "Build the fuzzers (needs clang)" OFF)
option(PUZZLELAB_UNITY "Compile the files of a folder as one" ON)
option(PUZZLELAB_QUICK_BUILD "Optimise the searches alone, to compile sooner" OFF)
option(PUZZLELAB_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_package(Boost 1.74 CONFIG REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_path(PUZZLELAB_CAIRO cairo-pdf.h PATH_SUFFIXES cairo REQUIRED) # Loaded when it is needed.
find_path(PUZZLELAB_MUSTACHE kainjow/mustache.hpp REQUIRED)
include(GNUInstallDirs)
include(cmake/dependencies.cmake)
include(cmake/layers.cmake)
include(cmake/targets.cmake)

set(puzzlelab_dependencies fmt::fmt simdjson::simdjson TBB::tbb ZLIB::ZLIB Iconv::Iconv
  PkgConfig::xxhash PkgConfig::zstd ${CMAKE_DL_LIBS})
add_library(puzzlelab_flags INTERFACE)
target_include_directories(puzzlelab_flags INTERFACE ${PROJECT_SOURCE_DIR}
  ${PROJECT_BINARY_DIR}/generated)
target_include_directories(puzzlelab_flags SYSTEM INTERFACE ${PUZZLELAB_MUSTACHE} ${PUZZLELAB_CAIRO})
target_link_libraries(puzzlelab_flags INTERFACE ${puzzlelab_dependencies} Boost::headers
  nlohmann_json::nlohmann_json)
# Calls within the library stay direct, though its code is position-independent.
target_compile_options(puzzlelab_flags INTERFACE -fno-semantic-interposition
  -fvisibility-inlines-hidden)

set(sources)
foreach(layer IN LISTS puzzlelab_layers)
  puzzlelab_sources(layer_sources ${layer})
  list(APPEND sources ${layer_sources})
endforeach()
puzzlelab_embed(${puzzlelab_layers})
set_source_files_properties(core/version.cpp PROPERTIES
  COMPILE_DEFINITIONS PUZZLELAB_VERSION="${PROJECT_VERSION}" SKIP_PRECOMPILE_HEADERS ON)

puzzlelab_take(hot sources ${puzzlelab_hot_sources})
# A project that adds this one with no build type still gets fast solvers.
puzzlelab_objects(hot "${hot}" $<$<CONFIG:>:-O2>)
# Optimising instrumented code takes longer than its tests do.
if(PUZZLELAB_QUICK_BUILD OR PUZZLELAB_FUZZ OR CMAKE_BUILD_TYPE STREQUAL Debug)
  set(light -O0)
else()
  set(light -O1)
endif()
puzzlelab_objects(rest "${sources}" ${light})

add_library(puzzlelab_library STATIC $<TARGET_OBJECTS:puzzlelab_hot> $<TARGET_OBJECTS:puzzlelab_rest>)
target_link_libraries(puzzlelab_library PUBLIC ${puzzlelab_dependencies})

include(cmake/library.cmake)

# Another project that adds this one gets the library alone.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

if(PUZZLELAB_PYTHON)
  add_subdirectory(python)
endif()
# pip wants no program.
if(SKBUILD)
  return()
endif()

add_custom_target(puzzlelab_includes ALL
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${PROJECT_SOURCE_DIR}/cmake/layers.cmake)

find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)
puzzlelab_sources(cli_sources cli)
puzzlelab_objects(cli "${cli_sources}" ${light})
target_link_libraries(puzzlelab_cli PUBLIC Boost::program_options PkgConfig::ncursesw)
add_executable(puzzlelab $<TARGET_OBJECTS:puzzlelab_cli>)
target_link_libraries(puzzlelab PRIVATE puzzlelab_library Boost::program_options PkgConfig::ncursesw)
include(cmake/install.cmake)

if(PUZZLELAB_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(PUZZLELAB_BENCH)
  add_subdirectory(bench)
endif()

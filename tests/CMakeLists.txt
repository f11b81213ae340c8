find_package(GTest REQUIRED)
include(GoogleTest)

# puzzlelab_test_program(NAME OPTIMISATION SOURCE...)
function(puzzlelab_test_program name optimisation)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE puzzlelab_test_support puzzlelab_library puzzlelab_flags
    GTest::gmock_main)
  target_compile_options(${name} PRIVATE ${optimisation})
  target_precompile_headers(${name} PRIVATE <gmock/gmock.h> <fmt/format.h> <filesystem>)
  puzzlelab_warnings(${name})
  add_dependencies(${name} puzzlelab)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES
    TIMEOUT 900 ENVIRONMENT PUZZLELAB_CACHE=${PROJECT_BINARY_DIR}/test-cache)
endfunction()

puzzlelab_sources(sources .)
puzzlelab_take(support sources "tests/support/.*")
puzzlelab_take(fuzz_sources sources "tests/fuzz/.*")
add_library(puzzlelab_test_support STATIC ${support})
target_link_libraries(puzzlelab_test_support PRIVATE puzzlelab_flags GTest::gtest)
target_compile_options(puzzlelab_test_support PRIVATE -O0)
target_compile_definitions(puzzlelab_test_support PRIVATE
  PUZZLELAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}" PUZZLELAB_PROGRAM_DIR="${PROJECT_BINARY_DIR}")
puzzlelab_warnings(puzzlelab_test_support)

# Only the tests of searches do enough work of their own to repay optimising them.
puzzlelab_take(searching sources "tests/(solvers|generators|checkers)/.*")
puzzlelab_test_program(puzzlelab_search_tests $<IF:$<BOOL:${PUZZLELAB_FUZZ}>,-O0,-O1> ${searching})
puzzlelab_test_program(puzzlelab_tests -O0 ${sources})

# The program with the example game, which joins as any game does: one more line in the list.
file(READ ${PROJECT_SOURCE_DIR}/plugins/list.inc games)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/plugins/list.inc)
file(CONFIGURE OUTPUT example/plugins/list.inc CONTENT "${games}PUZZLELAB_GAME(lights_out)\n")
add_executable(puzzlelab_with_example $<TARGET_OBJECTS:puzzlelab_cli>
  ${PROJECT_SOURCE_DIR}/plugins/list.cpp ${PROJECT_SOURCE_DIR}/examples/lights_out/game.cpp)
set_target_properties(puzzlelab_with_example PROPERTIES OUTPUT_NAME puzzlelab
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/with-example)
target_include_directories(puzzlelab_with_example BEFORE PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/example)
target_link_libraries(puzzlelab_with_example PRIVATE puzzlelab_library puzzlelab_flags
  Boost::program_options PkgConfig::ncursesw)
target_compile_options(puzzlelab_with_example PRIVATE -O1)
puzzlelab_warnings(puzzlelab_with_example)
add_dependencies(puzzlelab_tests puzzlelab_with_example)

if(PUZZLELAB_PYTHON)
  find_package(Python REQUIRED COMPONENTS Interpreter)
  file(GLOB python_tests CONFIGURE_DEPENDS python/test_*.py)
  foreach(source IN LISTS python_tests)
    get_filename_component(name ${source} NAME_WE)
    add_test(NAME Python.${name} COMMAND Python::Interpreter -B -m pytest ${source})
    # pytest's status 5 says that the whole file was skipped, for want of a package.
    set_tests_properties(Python.${name} PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 5 ENVIRONMENT
      "PYTHONPATH=${PROJECT_BINARY_DIR}/python;PUZZLELAB=$<TARGET_FILE:puzzlelab>;PUZZLELAB_CACHE=${PROJECT_BINARY_DIR}/test-cache")
  endforeach()
endif()

# fuzz/NAME_fuzz.cpp is a libFuzzer program. As a test it replays the inputs in fuzz/corpus/NAME.
if(PUZZLELAB_FUZZ)
  foreach(source IN LISTS fuzz_sources)
    get_filename_component(program ${source} NAME_WE)
    add_executable(${program} ${source})
    target_link_libraries(${program} PRIVATE puzzlelab_library puzzlelab_flags -fsanitize=fuzzer)
    puzzlelab_warnings(${program})
    string(REGEX REPLACE "_fuzz$" "" name ${program})
    add_test(NAME FuzzCorpus.${name}
      COMMAND ${program} -runs=0 ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/corpus/${name})
  endforeach()
endif()

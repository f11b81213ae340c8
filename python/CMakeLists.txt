# The package is put together in python/puzzlelab of the build folder, and installed from there.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)
set(package ${CMAKE_CURRENT_BINARY_DIR}/puzzlelab)

puzzlelab_sources(sources src)
Python_add_library(puzzlelab_native MODULE WITH_SOABI ${sources})
set_target_properties(puzzlelab_native PROPERTIES OUTPUT_NAME _native CXX_VISIBILITY_PRESET hidden
  LIBRARY_OUTPUT_DIRECTORY ${package} UNITY_BUILD ${PUZZLELAB_UNITY} UNITY_BUILD_BATCH_SIZE 0
  INSTALL_RPATH_USE_LINK_PATH ON)
target_link_libraries(puzzlelab_native PRIVATE puzzlelab_library puzzlelab_flags pybind11::headers)
target_link_options(puzzlelab_native PRIVATE LINKER:--exclude-libs,ALL)
target_compile_options(puzzlelab_native PRIVATE ${light})
puzzlelab_warnings(puzzlelab_native)

file(GLOB modules CONFIGURE_DEPENDS puzzlelab/*.py puzzlelab/*.pyi puzzlelab/py.typed)
add_custom_command(OUTPUT ${package}/verbs.pyi
  COMMAND ${CMAKE_COMMAND} -E copy ${modules} ${package}
  COMMAND Python::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/make_stubs.py ${package}
  DEPENDS puzzlelab_native ${modules} make_stubs.py)
add_custom_target(puzzlelab_python ALL DEPENDS ${package}/verbs.pyi)

install(TARGETS puzzlelab_native DESTINATION puzzlelab COMPONENT python EXCLUDE_FROM_ALL)
install(FILES ${modules} ${package}/verbs.pyi DESTINATION puzzlelab COMPONENT python
  EXCLUDE_FROM_ALL)

# How a folder becomes a target. A new source file needs no line in any CMake file.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

function(puzzlelab_warnings target)
  # Fused multiply-adds would make floating-point results depend on the CPU. In g++ 12, some
  # warnings fire inside std::string on correct code.
  set(false_alarms -Wno-restrict -Wno-stringop-overflow -Wno-stringop-overread -Wno-array-bounds
    -Wno-maybe-uninitialized)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -ffp-contract=off
    "$<$<CXX_COMPILER_ID:GNU>:${false_alarms}>"
    $<$<BOOL:${PUZZLELAB_WERROR}>:-Werror>)
endfunction()

# Lists the sources under a folder. Files named *_avx2.cpp and *_avx512.cpp get that instruction
# set (see core/isa.hpp), and are left out on other processors.
function(puzzlelab_sources result folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp)
  if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    list(FILTER sources EXCLUDE REGEX "_avx(2|512)\\.cpp$")
  endif()
  set(avx2 -mavx2 -mbmi -mbmi2 -mlzcnt -mpopcnt)
  set(avx512 ${avx2} -mavx512f -mavx512bw -mavx512dq -mavx512vl -mavx512cd -mavx512vbmi
    -mavx512vbmi2 -mavx512bitalg -mavx512vpopcntdq)
  foreach(source IN LISTS sources)
    if(source MATCHES "_(avx2|avx512)\\.cpp$")
      set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS "${${CMAKE_MATCH_1}}"
        SKIP_PRECOMPILE_HEADERS ON)
    endif()
  endforeach()
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Full optimisation takes long, and pays only in the searches and in what a record passes through
# in a fraction of a microsecond. All other sources get -O1.
set(puzzlelab_hot_sources
  "solvers/.*" "generators/.*" "checkers/.*/plain_.*" "core/(text|budget)"
  "games/(cards/.*|sudoku/canonical|freecell/(move.*|deal)|montecarlo/(position|symmetry|.*_text))"
  "games/patience/(position|packed|deal|move_text)"
  "datasets/(records|input)/.*" "datasets/io/line_reader" "datasets/manifests/tally" "analysis/report/(field_picker|group|observation)"
  "jobs/(job|job_processor|record_sink|pipeline|curate/(class_set|dedupe|puzzle_stream))"
  "play/environments" "plugins/.*/environment" "plugins/patience/arrays"
  "api/(arrays|solver|rows)"
  "plugins/sudoku/(solve|array_input|reading/grid_splitter)")
# Each file that is compiled costs a second or two before its own code, so the files of a folder are
# compiled as one, and their private names must differ. Not so these: the kernels, and those in
# which g++ would then inline less.
set(puzzlelab_lone_sources ".*/(batch_)?kernel_.*" "solvers/(freecell|montecarlo|tiles)/.*"
  "generators/sudoku/(carver|fill/fill_search)" "datasets/records/(csv|json)"
  "plugins/sudoku/solve" "core/version" "plugins/list")

# Compiles sources into the object library puzzlelab_NAME. Any flags follow those of the build type.
function(puzzlelab_objects name sources)
  set(target puzzlelab_${name})
  add_library(${target} OBJECT ${sources})
  target_link_libraries(${target} PRIVATE puzzlelab_flags)
  target_compile_options(${target} PRIVATE ${ARGN})
  puzzlelab_warnings(${target})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${PUZZLELAB_UNITY} UNITY_BUILD_MODE GROUP)
  puzzlelab_take(lone sources ${puzzlelab_lone_sources})
  foreach(source IN LISTS sources)
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})
    string(REGEX MATCH "^[a-z]+/([a-z]+/)?" folder ${path})
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  # Precompiled headers save much of a build, but would defeat a compiler cache.
  if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <atomic> <chrono>
      <condition_variable> <deque> <filesystem> <functional> <map> <memory> <memory_resource>
      <mutex> <optional> <set> <span> <stdexcept> <string> <vector> <fmt/format.h>)
  endif()
endfunction()

# Moves the sources that match one of the patterns from one list to another.
function(puzzlelab_take taken from)
  set(matching)
  foreach(source IN LISTS ${from})
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${source})
    foreach(pattern IN LISTS ARGN)
      if(name MATCHES "^(${pattern})\\.cpp$")
        list(APPEND matching ${source})
        break()
      endif()
    endforeach()
  endforeach()
  list(REMOVE_ITEM ${from} ${matching})
  set(${taken} ${matching} PARENT_SCOPE)
  set(${from} ${${from}} PARENT_SCOPE)
endfunction()

# Builds the templates into the program, so that it needs no file beside it. A folder's are in
# "FOLDER/embedded.hpp": plugins/tiles/domain.pddl is embedded::tiles::domain_pddl.
function(puzzlelab_embed)
  set(patterns)
  foreach(layer IN LISTS ARGN)
    foreach(extension css html svg pddl sbatch)
      list(APPEND patterns ${PROJECT_SOURCE_DIR}/${layer}/*.${extension})
    endforeach()
  endforeach()
  file(GLOB_RECURSE files RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS ${patterns})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(folders)
  foreach(file IN LISTS files)
    cmake_path(GET file PARENT_PATH folder)
    cmake_path(GET file FILENAME name)
    string(MAKE_C_IDENTIFIER ${name} name)
    file(READ ${PROJECT_SOURCE_DIR}/${file} text)
    string(APPEND rows_${folder}
      "inline constexpr std::string_view ${name} = R\"embedded(${text})embedded\";\n")
    list(APPEND folders ${folder})
  endforeach()
  list(REMOVE_DUPLICATES folders)
  foreach(folder IN LISTS folders)
    cmake_path(GET folder FILENAME name)
    set(header ${PROJECT_BINARY_DIR}/generated/${folder}/embedded.hpp)
    file(WRITE ${header}.new "#pragma once\n#include <string_view>\n"
      "namespace puzzlelab::embedded::${name} {\n${rows_${folder}}}\n")
    file(COPY_FILE ${header}.new ${header} ONLY_IF_DIFFERENT)
  endforeach()
endfunction()

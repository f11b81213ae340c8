// The techniques of the ladder. Ratings are Sudoku Explainer 1.2.1's, held in tenths: 42 is 4.2.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/grade.hpp"

namespace puzzlelab::sudoku {

enum class Technique : std::uint8_t {
  none,  // The grid is full.
  last_cell,
  hidden_single,
  direct_pointing,
  direct_claiming,
  direct_hidden_pair,
  naked_single,
  direct_hidden_triple,
  pointing,
  claiming,
  naked_pair,
  x_wing,
  hidden_pair,
  naked_triple,
  swordfish,
  hidden_triple,
  xy_wing,
  xyz_wing,
  unique_rectangle,
  unique_loop,
  naked_quad,
  jellyfish,
  hidden_quad,
  bug,
  aligned_pair_exclusion,
  x_cycle,
  y_cycle,
  x_chain,
  mixed_cycle,
  forcing_chain,
  aligned_triple_exclusion,
  nishio,
  cell_forcing_chains,
  region_forcing_chains,
  dynamic_chains,
  dynamic_chains_plus,
  nested_chains,
  nested_multiple_chains,
  nested_dynamic_chains,
  beyond_ladder,  // Needs nested chains or more, and has only a bound.
};

struct TechniqueInfo {
  std::string_view name;
  int least;  // The rating of its simplest form.
  int most;   // The rating of the longest form that puzzles are known to need.
};

inline constexpr std::array<TechniqueInfo, 40> kTechniques{{
    {"none", 0, 0},
    {"last-cell", 10, 10},
    {"hidden-single", 12, 15},
    {"direct-pointing", 17, 17},
    {"direct-claiming", 19, 19},
    {"direct-hidden-pair", 20, 20},
    {"naked-single", 23, 23},
    {"direct-hidden-triple", 25, 25},
    {"pointing", 26, 26},
    {"claiming", 28, 28},
    {"naked-pair", 30, 30},
    {"x-wing", 32, 32},
    {"hidden-pair", 34, 34},
    {"naked-triple", 36, 36},
    {"swordfish", 38, 38},
    {"hidden-triple", 40, 40},
    {"xy-wing", 42, 42},
    {"xyz-wing", 44, 44},
    {"unique-rectangle", 45, 48},
    {"unique-loop", 46, 53},
    {"naked-quad", 50, 50},
    {"jellyfish", 52, 52},
    {"hidden-quad", 54, 54},
    {"bug", 56, 61},
    {"aligned-pair-exclusion", 62, 62},
    {"x-cycle", 65, 69},
    {"y-cycle", 65, 71},
    {"x-chain", 66, 70},
    {"mixed-cycle", 70, 76},
    {"forcing-chain", 70, 78},
    {"aligned-triple-exclusion", 75, 75},
    {"nishio", 75, 82},
    {"cell-forcing-chains", 80, 88},
    {"region-forcing-chains", 80, 88},
    {"dynamic-chains", 85, 96},
    {"dynamic-chains-plus", 90, 103},
    {"nested-chains", 95, 111},
    {"nested-multiple-chains", 100, 116},
    {"nested-dynamic-chains", 105, 119},
    {"beyond-ladder", 95, 103},
}};

constexpr const TechniqueInfo& info_of(Technique technique) {
  return kTechniques[static_cast<std::size_t>(technique)];
}

constexpr bool is_nested(Technique technique) {
  return technique >= Technique::nested_chains && technique < Technique::beyond_ladder;
}

inline constexpr GradeScale kGradeScale{16, 26, 50, 90};

}  // namespace puzzlelab::sudoku

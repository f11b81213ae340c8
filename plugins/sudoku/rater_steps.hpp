// The field `steps`, and its form for people.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "solvers/sudoku/rating/ladder.hpp"

namespace puzzlelab::sudoku {

// [{"technique":"hidden-single","rating":1.2,"place":{"cell":"r4c7","digit":5},"remove":[],
//   "cells":["r4c7",...],"text":"r4c7 is 5:
//   ...","grid":"..3.5...","candidates":["127","9","",...]},...],
// with a null `place` for a step that removes. `grid` is the one before the first step.
std::string steps_json(std::span<const Step> steps, Grid grid);

// A line a step, from what steps_json() wrote.
std::string steps_text(std::string_view json);

}  // namespace puzzlelab::sudoku

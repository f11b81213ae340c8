// A quick stand-in for the highest ratings, for a generator to steer by.
#pragma once

#include "games/sudoku/grid.hpp"

namespace puzzlelab::sudoku {

// How well a puzzle of 9x9 at most, with one solution, stands up to trial by singles. A round tries
// every candidate and removes those that fail. This is the sum of the false candidates that each of
// four rounds leaves. Once it cannot reach `least`, it is any lower number.
int resistance(const Grid& puzzle, int least = 0);

}  // namespace puzzlelab::sudoku

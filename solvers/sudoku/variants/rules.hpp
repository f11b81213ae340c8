// The few general rules to which every named constraint is lowered.
//
// Each `narrow` strikes candidates that no solution has, and returns false if none is left. It may
// miss some, but it is exact once all its cells hold one digit.
#pragma once

#include <array>
#include <memory>
#include <utility>
#include <variant>
#include <vector>

#include "solvers/sudoku/variants/lanes.hpp"

namespace puzzlelab::sudoku::variants {

using Cells = std::vector<int>;
using Relation = std::array<Digits, kMostDigits>;  // For each digit, those that may go with it.

struct Restriction {
  int cell = 0;
  Digits digits = 0;
};

struct PairTable {
  int first = 0;
  int second = 0;
  Relation partners{};  // Of the first cell's digits.
};

// The cells' digits, each times its weight, add up to the total. No cell is named twice.
struct Sum {
  Cells cells;
  std::vector<int> weights;
  int total = 0;
  // Splits the cells into runs of one weight whose digits differ. If empty, each cell is a run.
  std::vector<int> run_ends = {};

  bool narrow(Digits* candidates) const;
};

// The cells' digits differ, and fit one of the rows: cages, renban lines and sandwiches.
struct Combinations {
  struct Row {
    std::array<Digits, kMostDigits> allowed{};  // For each cell.
    Digits used = 0;                            // Exactly these appear.
  };
  Cells cells;
  mutable std::vector<Row> rows = {};  // In an order that means nothing.

  // Only the first `live` rows count, and those that no longer fit are swapped behind them.
  // `may_lack` has the digits that need not appear, and loses those that all remaining rows use.
  bool narrow(Digits* candidates, Digits& may_lack, Digits& live) const;
};

// An automaton, which need not be deterministic.
struct Nfa {
  struct Edge {
    int to = 0;
    Digits digits = 0;
  };
  int starts = 1;  // The states below this.
  std::vector<bool> accepts;
  std::vector<std::vector<Edge>> edges;  // From each state.
};

// The automaton accepts these letters: for a cell its digit, and for a negative one `separator`.
struct Word {
  Cells cells;  // Each once.
  std::vector<int> letters;
  std::shared_ptr<const Nfa> nfa;
  Digits separator = 0;

  bool narrow(Digits* candidates) const;
};

struct RuleSet;

// At least one of the alternatives holds.
struct Choice {
  Cells cells;  // All that they name.
  std::vector<RuleSet> alternatives;

  bool narrow(Digits* candidates) const;
};

using WideRule = std::variant<Sum, Combinations, Word, Choice>;

const Cells& cells_of(const WideRule& rule);
bool narrow(const WideRule& rule, Digits* candidates);

// All of these hold.
struct RuleSet {
  std::vector<Restriction> restrictions;
  std::vector<Cells> all_different;
  std::vector<PairTable> pairs;
  std::vector<WideRule> wide;

  Cells cells() const;
  bool narrow(Digits* candidates) const;
};

// The sets of `count` digits of `allowed` that add up to the total.
std::vector<Digits> sets_with_sum(Digits allowed, int count, int total);

// The same digits in any order.
Combinations any_order(const Cells& cells, const std::vector<Digits>& sets);

}  // namespace puzzlelab::sudoku::variants

#include "solvers/sudoku/variants/exact.hpp"

#include <algorithm>
#include <array>

namespace puzzlelab::sudoku::variants {
namespace {

struct WitnessSearch {
  bool narrow_rule(Digits* open, Digits& live) const {
    if (!meter.spend(1 + live / 16) ||
        std::ranges::any_of(cells, [&](int cell) { return open[cell] == 0; })) {
      return false;
    }
    const auto* const combinations = std::get_if<Combinations>(&rule);
    Digits may_lack = first_digits(kMostDigits);
    return combinations != nullptr ? combinations->narrow(open, may_lack, live)
                                   : narrow(rule, open);
  }

  // Looks for a way to fill the rule's cells that has this digit, and adds it to `witnessed`.
  bool find(const Digits* before, int cell, int index, Digits live) {
    AllCandidates open;
    std::copy_n(before, conflicts.width(), open.begin());
    conflicts.place(open.data(), cell, index);
    if (!narrow_rule(open.data(), live)) return false;
    // A digit that the rule has forced must be placed too, for its conflicts.
    const auto next =
        std::ranges::find_if(cells, [&](int other) { return !placed[other] && other != cell; });
    if (next == cells.end()) {
      for (const int other : cells) witnessed[other] |= open[other];
      return true;
    }
    placed[cell] = true;
    bool found = false;
    // Digits without a witness come first, so that one serves for many.
    for (unsigned left : {open[*next] & ~witnessed[*next], open[*next] & witnessed[*next]}) {
      for (; left != 0 && !found; left &= left - 1)
        found = find(open.data(), *next, lowest(left), live);
    }
    placed[cell] = false;
    return found;
  }

  const WideRule& rule;
  const Cells& cells;
  const Conflicts& conflicts;
  BudgetMeter& meter;
  AllCandidates witnessed{};
  std::array<bool, kMostDigits * kMostDigits> placed{};
};

}  // namespace

bool narrow_exactly(const WideRule& rule, const Conflicts& conflicts, Digits* candidates,
                    Digits& live, BudgetMeter& meter) {
  WitnessSearch search{rule, cells_of(rule), conflicts, meter};
  if (!search.narrow_rule(candidates, live)) return false;
  for (const int cell : search.cells) {
    while (const unsigned doubtful = candidates[cell] & ~search.witnessed[cell]) {
      if (!search.find(candidates, cell, lowest(doubtful), live)) {
        candidates[cell] &= ~only(lowest(doubtful));
      }
    }
    if (candidates[cell] == 0) return false;
  }
  return true;
}

}  // namespace puzzlelab::sudoku::variants

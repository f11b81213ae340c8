#include "solvers/sudoku/rating/ladder.hpp"

#include <algorithm>
#include <array>

#include "solvers/sudoku/rating/chains/finders.hpp"
#include "solvers/sudoku/rating/techniques/aligned_exclusion.hpp"
#include "solvers/sudoku/rating/techniques/bug.hpp"
#include "solvers/sudoku/rating/techniques/fish.hpp"
#include "solvers/sudoku/rating/techniques/hidden_set.hpp"
#include "solvers/sudoku/rating/techniques/locked.hpp"
#include "solvers/sudoku/rating/techniques/naked_set.hpp"
#include "solvers/sudoku/rating/techniques/nishio.hpp"
#include "solvers/sudoku/rating/techniques/singles.hpp"
#include "solvers/sudoku/rating/techniques/unique_loop.hpp"
#include "solvers/sudoku/rating/techniques/wing.hpp"

namespace puzzlelab::sudoku {
namespace {

using namespace ladder;

// A finder looks for its easiest step, and is false if there is none. It may assume that the rungs
// below it found nothing.
template <int N>
struct Rung {
  Technique easiest;
  bool (*find)(const Marks<N>&, Deduction&);  // Null for forcing chains.
  Forcing forcing{};
};

template <int N, bool (*Find)(const Marks<N>&, Deduction&, int), int Size>
bool sized(const Marks<N>& marks, Deduction& found) {
  return Find(marks, found, Size);
}

template <int N>
bool find_chain_in(const Marks<N>& marks, Deduction& found) {
  return find_chain(Links::of(marks), found);
}

// Sudoku Explainer's order. A rung is used up before the next is tried, even where a long step of
// it rates above a short one of the next.
template <int N>
constexpr std::array<Rung<N>, 32> kRungs{{
    {Technique::last_cell, find_last_cell<N>},
    {Technique::hidden_single, find_hidden_single<N>},
    {Technique::direct_pointing, find_direct_locked<N>},
    {Technique::direct_hidden_pair, sized<N, find_direct_hidden_set<N>, 2>},
    {Technique::naked_single, find_naked_single<N>},
    {Technique::direct_hidden_triple, sized<N, find_direct_hidden_set<N>, 3>},
    {Technique::pointing, find_locked<N>},
    {Technique::naked_pair, sized<N, find_naked_set<N>, 2>},
    {Technique::x_wing, sized<N, find_fish<N>, 2>},
    {Technique::hidden_pair, sized<N, find_hidden_set<N>, 2>},
    {Technique::naked_triple, sized<N, find_naked_set<N>, 3>},
    {Technique::swordfish, sized<N, find_fish<N>, 3>},
    {Technique::hidden_triple, sized<N, find_hidden_set<N>, 3>},
    {Technique::xy_wing, sized<N, find_wing<N>, 2>},
    {Technique::xyz_wing, sized<N, find_wing<N>, 3>},
    {Technique::unique_rectangle, find_unique_loop<N>},
    {Technique::naked_quad, sized<N, find_naked_set<N>, 4>},
    {Technique::jellyfish, sized<N, find_fish<N>, 4>},
    {Technique::hidden_quad, sized<N, find_hidden_set<N>, 4>},
    {Technique::bug, find_bug<N>},
    {Technique::aligned_pair_exclusion, find_aligned_pair<N>},
    {Technique::x_cycle, find_chain_in<N>},
    {Technique::aligned_triple_exclusion, find_aligned_triple<N>},
    {Technique::nishio, find_nishio<N>},
    {Technique::cell_forcing_chains, nullptr, Forcing::multiple},
    {Technique::dynamic_chains, nullptr, Forcing::dynamic},
    {Technique::dynamic_chains_plus, nullptr, Forcing::dynamic_plus},
    {Technique::nested_chains, nullptr, Forcing::nested_chains},
    {Technique::nested_multiple_chains, nullptr, Forcing::nested_multiple},
    {Technique::nested_dynamic_chains, nullptr, Forcing::nested_dynamic},
    {Technique::nested_dynamic_chains, nullptr, Forcing::nested_dynamic_plus},
    {Technique::nested_dynamic_chains, nullptr, Forcing::nested_twice},
}};

template <int N>
class Climb {
 public:
  Climb(const Grid& puzzle, const RatingLimits& limits, std::vector<Step>* steps)
      : marks_(puzzle),
        limits_(limits),
        steps_(steps),
        batch_{BudgetMeter(limits.budget), N != kSmall} {
    found_.wants_reason = steps != nullptr;
  }

  Rating run(bool one_digit_only) {
    while (marks_.empty != 0) {
      const Technique needed = find_step();
      if (needed != Technique::none || found_.rating > limits_.ceiling) {
        give_up(needed);
        break;
      }
      if (found_.rating > rating_.tenths) {
        rating_.tenths = rating_.highest_finished = found_.rating;
        rating_.technique = found_.technique;
      }
      rating_.dynamic_steps += found_.technique >= Technique::dynamic_chains;
      rating_.techniques_used |= std::uint64_t{1} << static_cast<int>(found_.technique);
      if (steps_ != nullptr) steps_->push_back(to_step());
      if (one_digit_only && found_.cell >= 0) break;
      take_step();
    }
    rating_.limit = batch_.meter.limit();
    rating_.nodes = batch_.meter.nodes();
    return rating_;
  }

 private:
  // Nothing if it found a step; or else the technique below which there is none.
  Technique find_step() {
    for (const Rung<N>& rung : kRungs<N>) {
      if (info_of(rung.easiest).least > limits_.ceiling) return rung.easiest;
      if (rung.easiest == Technique::x_cycle) {
        if (take_waiting()) return Technique::none;
        if (batch_.is_on && !batch_.meter.spend(N * N)) return rung.easiest;
      }
      if (rung.find != nullptr) {
        if (rung.find(marks_, found_)) return Technique::none;
        continue;
      }
      if (rung.forcing == Forcing::nested_chains) {
        if (N != kSmall || !limits_.nests) break;
        batch_.is_on = true;
      }
      batch_.allowed = rating_.tenths;
      if (find_forcing_chains(Links::of(marks_), rung.forcing, batch_, found_))
        return Technique::none;
      if (batch_.meter.limit() != Limit::none) return rung.easiest;
    }
    return Technique::beyond_ladder;
  }

  // The next step of the last batch that has not lapsed.
  bool take_waiting() {
    for (; !batch_.waiting.empty(); batch_.waiting.pop_back()) {
      Batch::Waiting& next = batch_.waiting.back();
      WideCells gone = 0;
      for (int digit = 0; digit < N; ++digit)
        gone |= next.named.cells[digit] & ~WideCells(marks_.cells[digit]);
      if (gone != 0) continue;
      found_ = std::move(next.step);
      batch_.waiting.pop_back();
      return true;
    }
    return false;
  }

  void take_step() {
    if (found_.cell >= 0) {
      batch_.waiting.clear();  // A new digit may well leave easier steps.
      return marks_.place(found_.cell, found_.digit);
    }
    for (int digit = 0; digit < N; ++digit) {
      for (const int cell : cells_of(found_.removals.cells[digit])) marks_.remove(cell, digit);
    }
  }

  void give_up(Technique needed) {
    const bool stuck = needed != Technique::none;
    rating_.tenths = std::max(rating_.tenths, stuck ? info_of(needed).least : found_.rating);
    rating_.technique = stuck ? needed : found_.technique;
    rating_.is_bound = true;
    for (Cells<N> left = marks_.empty; left != 0; left = without_first(left)) ++rating_.cells_left;
  }

  Step to_step() const {
    const Layout<N>& layout = marks_.layout;
    Step step{found_.technique, found_.rating, {}, {}, {}, {}, found_.words(N)};
    step.candidates.resize(layout.shape.cells());
    for (const int cell : cells_of(marks_.empty))
      step.candidates[layout.grid_cell(cell)] = marks_.digits[cell];
    for (const int cell : cells_of(found_.pattern)) step.cells.push_back(layout.grid_cell(cell));
    if (found_.cell >= 0) {
      step.placed = {layout.grid_cell(found_.cell), found_.digit + 1};
      return step;
    }
    for (int digit = 0; digit < N; ++digit) {
      for (const int cell : cells_of(found_.removals.cells[digit])) {
        step.removed.push_back({layout.grid_cell(cell), digit + 1});
      }
    }
    return step;
  }

  Marks<N> marks_;
  RatingLimits limits_;
  std::vector<Step>* steps_;
  Batch batch_;
  Deduction found_;
  Rating rating_;
};

Rating climb(const Grid& puzzle, const RatingLimits& limits, std::vector<Step>* steps,
             bool one_digit_only) {
  return puzzle.shape().size() <= kSmall ? Climb<kSmall>(puzzle, limits, steps).run(one_digit_only)
                                         : Climb<kLarge>(puzzle, limits, steps).run(one_digit_only);
}

}  // namespace

Rating rate(const Grid& puzzle, const RatingLimits& limits) {
  return climb(puzzle, limits, nullptr, false);
}

Rating rate(const Grid& puzzle, std::vector<Step>& steps, const RatingLimits& limits) {
  steps.clear();
  return climb(puzzle, limits, &steps, false);
}

std::vector<Step> steps_to_next_digit(const Grid& grid, const Budget& budget) {
  std::vector<Step> steps;
  if (can_rate(grid.shape()) && climb(grid, {kNoCeiling, false, budget}, &steps, true).is_bound)
    steps.clear();
  return steps;
}

}  // namespace puzzlelab::sudoku

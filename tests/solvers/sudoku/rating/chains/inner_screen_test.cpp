#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/random.hpp"
#include "generators/sudoku/generator.hpp"
#include "solvers/sudoku/rating/chains/branch.hpp"
#include "solvers/sudoku/rating/chains/inner_screen.hpp"
#include "solvers/sudoku/rating/techniques/singles.hpp"

namespace puzzlelab::sudoku::ladder {
namespace {

// One branch at a time.
std::set<Candidate> refuted_plainly(const Links& links, Forcing kind) {
  std::set<Candidate> by_clash;
  std::set<Candidate> by_group;
  Branch branch;
  for (int candidate = 0; candidate < links.count; ++candidate) {
    branch.grow(links, kind == Forcing::nested_dynamic ? Inference::singles : Inference::links,
                is_true(candidate));
    if (branch.clash() >= 0) by_clash.insert(candidate);
    if (branch.ending().count != 0) by_group.insert(candidate);
  }
  return by_clash.empty() && kind == Forcing::nested_multiple ? by_group : by_clash;
}

// Some of the grids lose clues, for more candidates than a word has lanes.
TEST(InnerScreen, RefutesWhatBranchesDo) {
  Random random(1);
  Generator generator;
  std::array<int, 3> with_any{};
  int most_candidates = 0;
  for (int made = 0; made < 300; ++made) {
    Grid puzzle = generator.make(random).puzzle;
    for (int blanks = made % 3 * 10; blanks > 0; --blanks) puzzle[random.below(81)] = 0;
    Marks<kSmall> marks(puzzle);
    for (Deduction found; find_naked_single(marks, found) || find_hidden_single(marks, found);) {
      marks.place(found.cell, found.digit);
    }
    const Links& links = Links::of(marks);
    most_candidates = std::max(most_candidates, links.count);
    int index = 0;
    for (const Forcing kind :
         {Forcing::nested_chains, Forcing::nested_multiple, Forcing::nested_dynamic}) {
      const Screened screened = screen_inner(links, links.slots, kind);
      std::set<Candidate> refuted;
      for (const Refuted one : screened.refuted) refuted.insert(one.candidate);
      ASSERT_EQ(refuted, refuted_plainly(links, kind)) << made;
      with_any.at(index++) += refuted.empty() ? 0 : 1;
    }
  }
  EXPECT_GT(most_candidates, 256);
  EXPECT_GT(with_any[0], 50);
  EXPECT_GT(with_any[1], with_any[0]);
}

}  // namespace
}  // namespace puzzlelab::sudoku::ladder

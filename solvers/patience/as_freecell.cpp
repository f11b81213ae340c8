#include "solvers/patience/as_freecell.hpp"

#include <algorithm>
#include <cstdint>

namespace puzzlelab::patience {
namespace {

Place from_freecell(freecell::Place place) {
  if (place.is_home()) return {Zone::foundation};
  return {place.is_cell() ? Zone::cell : Zone::tableau, static_cast<std::uint8_t>(place.index())};
}

}  // namespace

std::optional<freecell::Rules> as_freecell(const Rules& rules) {
  const bool by_suit = rules.build == Build::same_suit;
  const bool kings = rules.spaces == Spaces::kings;
  // How the cards are dealt does not matter, nor, where they move singly, which lie face down.
  const bool same = rules.max_rank == cards::kRanks && !rules.two_decks && rules.foundations &&
                    rules.base == 1 && !rules.removable && !rules.whole_suits &&
                    rules.stock + rules.reserve == 0 && rules.runs == Runs::none &&
                    (by_suit || rules.build == Build::red_black) &&
                    (kings || rules.spaces == Spaces::any) && rules.cells <= freecell::kMaxCells &&
                    rules.piles >= freecell::kMinColumns && rules.piles <= freecell::kMaxColumns;
  if (!same) return std::nullopt;
  using freecell::Variant;
  const Variant suited = rules.piles > 8 ? Variant::seahaven : Variant::eightoff;
  const Variant variant = kings ? (by_suit ? suited : Variant::forecell)
                                : (by_suit ? Variant::bakers : Variant::freecell);
  return freecell::Rules{variant, rules.cells, rules.piles};
}

Result solve_as_freecell(freecell::Solver& solver, const freecell::Rules& rules,
                         const Position& position, const Budget& budget) {
  freecell::Position given;
  for (int pile = 0; pile < rules.columns; ++pile) {
    for (const Card card : position.tableau[pile]) given.columns[pile].push(card);
  }
  for (int cell = 0; cell < rules.cells; ++cell) {
    if (position.cells[cell] != kNoCard) given.cells[cell] = position.cells[cell];
  }
  std::copy_n(position.home.begin(), cards::kSuits, given.home.begin());
  const freecell::Solution& found = solver.solve(given, rules, budget);
  Result result{found.verdict, found.limit, {}, found.nodes};
  for (const freecell::Move move : found.moves) {
    result.solution.push_back({from_freecell(move.from), from_freecell(move.to)});
  }
  return result;
}

}  // namespace puzzlelab::patience

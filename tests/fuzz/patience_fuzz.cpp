// Any bytes as a game's rules and, after a form feed, one of its deals. What is accepted must come
// back from its own text, and the solver must not contradict the plain search.

#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "checkers/patience/plain_solver.hpp"
#include "core/budget.hpp"
#include "core/error.hpp"
#include "core/state.hpp"
#include "core/text.hpp"
#include "games/patience/deal.hpp"
#include "games/patience/move_text.hpp"
#include "games/patience/position_text.hpp"
#include "games/patience/rules_text.hpp"
#include "games/patience/solvitaire_json.hpp"
#include "games/patience/state.hpp"
#include "games/patience/symmetry.hpp"
#include "solvers/patience/solver.hpp"

namespace puzzlelab::patience {
namespace {

void try_out(const Rules& rules, const Position& position) {
  const std::string text = position_text(rules, position);
  if (parse_rules(to_string(rules)) != rules ||
      position_text(rules, parse_position(rules, text)) != text)
    std::abort();
  picture(rules, canonical_form(rules, position));
  const Result tuned = Solver(rules).solve(position, {.max_nodes = 200});
  const Verdict plain = solve_plainly(rules, position, {.max_nodes = 20}).verdict;
  if (tuned.verdict != Verdict::unknown && plain != Verdict::unknown && tuned.verdict != plain)
    std::abort();
  if (tuned.verdict == Verdict::solved &&
      !wins(PatienceState(rules, position), moves_text(rules, position, tuned.solution)))
    std::abort();
}

}  // namespace
}  // namespace puzzlelab::patience

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace puzzlelab;
  using namespace patience;
  const std::vector<std::string_view> parts =
      split({reinterpret_cast<const char*>(data), size}, '\f');
  Rules rules;
  Position position;
  try {
    rules = parts[0].starts_with('{') ? parse_rules_json(parts[0]) : parse_rules(parts[0]);
    position = parts.size() > 1 ? parse_position(rules, parts[1]) : solvitaire_deal(rules, size);
  } catch (const InputError&) {
    return 0;
  }
  try_out(rules, position);
  return 0;
}

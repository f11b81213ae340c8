#include "checkers/sudoku/check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "checkers/replay.hpp"
#include "checkers/sudoku/plain_solver.hpp"
#include "core/budget.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "games/sudoku/orbits.hpp"
#include "games/sudoku/state.hpp"
#include "games/sudoku/text.hpp"

namespace puzzlelab::sudoku {
namespace {

using Fault = std::optional<std::string>;

void judge(std::string_view name, const Fault& fault, Claims& claims) {
  fault ? claims.refute(name, *fault) : claims.confirm(name);
}

Fault fault_of_answer(const Variant& puzzle, std::string_view answer, ReadGrid read) {
  try {
    SudokuState(puzzle).apply(to_string(read(answer, puzzle.shape())));
    return std::nullopt;
  } catch (const InputError& error) {
    return fmt::format("wrong solution: {}", error.what());
  }
}

Fault fault_of_symmetry(const Grid& puzzle, std::string_view name) {
  const auto* known = std::find(kClueSymmetryNames.begin(), kClueSymmetryNames.end(), name);
  if (known == kClueSymmetryNames.end()) return quote(name) + " is not a symmetry";
  const auto symmetry = static_cast<ClueSymmetry>(known - kClueSymmetryNames.begin());
  for (const Orbit& orbit : orbits_of(puzzle.shape(), symmetry)) {
    for (const int cell : orbit.cells()) {
      if ((puzzle[cell] == 0) == (puzzle[orbit.members[0]] == 0)) continue;
      return fmt::format("{} breaks the symmetry {}", cell_name(puzzle.shape(), cell), name);
    }
  }
  return std::nullopt;
}

Fault fault_of_list(const Variant& puzzle, ReadGrid read, const Claims& claims) {
  std::vector<std::string_view> all = words(claims.text("all_solutions"));
  for (const std::string_view one : all) {
    if (const Fault fault = fault_of_answer(puzzle, one, read))
      return "all_solutions has a " + *fault;
  }
  std::sort(all.begin(), all.end());
  if (std::adjacent_find(all.begin(), all.end()) != all.end()) return "all_solutions repeats one";
  const std::uint64_t count = claims.integer("solutions").value_or(all.size());
  if (count == all.size()) return std::nullopt;
  return fmt::format("solutions is {}, but all_solutions has {}", count, all.size());
}

// What can be seen without search.
void check_at_sight(const Variant& puzzle, ReadGrid read, Claims& claims) {
  const std::string_view status = claims.text("status");
  const std::optional<std::uint64_t> count = claims.integer("solutions");
  claims.expect("clues", puzzle.givens.clues());
  if (count && ((status == "solved" && *count == 0) || (status == "unsolvable" && *count > 0))) {
    claims.refute("solutions",
                  fmt::format("the status is {}, but solutions is {}", status, *count));
  }
  if (claims.has("solution"))
    judge("solution", fault_of_answer(puzzle, claims.text("solution"), read), claims);
  if (claims.finding("solution") == Claims::Finding::confirmed) {
    check_status(Verdict::solved, Limit::none, claims);
    if (count == 0U) claims.refute("solutions", "it is not unsolvable: its solution holds");
  } else if (find_clash(puzzle.givens)) {
    check_status(Verdict::unsolvable, Limit::none, claims);
    claims.expect("solutions", 0);
  }
  if (claims.has("symmetry"))
    judge("symmetry", fault_of_symmetry(puzzle.givens, claims.text("symmetry")), claims);
  if (claims.has("all_solutions"))
    judge("all_solutions", fault_of_list(puzzle, read, claims), claims);
  if (claims.text("filter") == "full") {
    judge("filter", puzzle.givens.is_full() ? Fault() : "the filter is full, but a cell is empty",
          claims);
  }
}

Fault fault_of_count(std::uint64_t claimed, std::uint64_t found) {
  if (found == claimed) return std::nullopt;
  if (found == 0) return "the puzzle has no solution";
  if (claimed == 0) return "it is not unsolvable: it has a solution";
  if (found < claimed)
    return fmt::format("it has {}, not {}", count_of(found, "solution"), claimed);
  if (claimed == 1) return "the puzzle is not unique: it has several solutions";
  return fmt::format("it has more than {} solutions", claimed);
}

void check_count(const Variant& puzzle, Claims& claims) {
  const std::optional<std::uint64_t> count = claims.integer("solutions");
  // Where the record does not say, any count but 0 and 1 may have been cut off by --limit.
  const bool is_bound = count != 0U && claims.boolean("solutions_is_bound").value_or(count != 1U);
  const std::uint64_t claimed = count.value_or(1);
  const Answer found = solve_plainly(puzzle, is_bound ? claimed : claimed + 1, claims.budget());
  check_status(found.verdict(), found.limit, claims);
  if (found.limit != Limit::none) return claims.give_up("solutions", found.limit);
  if (count) judge("solutions", fault_of_count(claimed, found.solutions), claims);
}

void check_minimal(const Variant& puzzle, Claims& claims) {
  const Answer whole = solve_plainly(puzzle, 2, claims.budget());
  if (whole.limit != Limit::none) return claims.give_up("minimal", whole.limit);
  if (const Fault fault = fault_of_count(1, whole.solutions))
    return claims.refute("minimal", *fault);
  for (int cell = 0; cell < puzzle.shape().cells(); ++cell) {
    if (puzzle.givens[cell] == 0) continue;
    Variant opened = puzzle;
    opened.givens[cell] = 0;
    const Answer found = solve_plainly(opened, 2, claims.budget());
    if (found.limit != Limit::none) return claims.give_up("minimal", found.limit);
    if (found.solutions == 2) continue;
    return claims.refute(
        "minimal", fmt::format("it is not minimal: {} can go", cell_name(puzzle.shape(), cell)));
  }
  claims.confirm("minimal");
}

}  // namespace

void check(const Variant& puzzle, ReadGrid read, Claims& claims) {
  check_at_sight(puzzle, read, claims);
  if (!claims.deep() || claims.first(Claims::Finding::refuted) != nullptr ||
      claims.text("status") == "unknown")
    return;
  if (claims.is_open("status") || claims.is_open("solutions")) check_count(puzzle, claims);
  if (claims.is_open("minimal")) check_minimal(puzzle, claims);
}

void audit(const Variant& puzzle, std::string_view answer, ReadGrid read, Claims& claims) {
  claims.add("solutions", "1");
  claims.dismiss("solution");
  if (const std::optional<Clash> clash = find_clash(puzzle.givens)) {
    return claims.refute("solutions",
                         "the puzzle has no solution: " + describe(puzzle.givens, *clash));
  }
  if (!answer.empty()) {
    claims.add("solution", answer);
    judge("solution", fault_of_answer(puzzle, answer, read), claims);
  }
  check_count(puzzle, claims);
}

}  // namespace puzzlelab::sudoku

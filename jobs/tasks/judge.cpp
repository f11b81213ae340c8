#include "jobs/tasks/judge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"
#include "datasets/input/answer_part.hpp"
#include "jobs/tasks/prompt.hpp"
#include "jobs/tasks/task_spec.hpp"

namespace puzzlelab {
namespace {

constexpr double kMostCredit = 0.5;
constexpr std::size_t kLongestCredited = 64 << 10;

// The last list of moves in a text, for any game. A list starts with a move that is legal at the
// start, after a line end, a colon or "is", and runs to the end of its paragraph or sentence.
FinalAnswer last_move_list(const State& start, std::string_view text) {
  constexpr std::size_t kLongestMove = 32;
  constexpr std::string_view kDecoration = " \t\r\n`*$[]{}.";
  const Moves legal = start.legal_moves();
  const auto strip = [&](std::string_view part) {
    part.remove_prefix(std::min(part.size(), part.find_first_not_of(kDecoration)));
    return part.substr(0, part.find_last_not_of(kDecoration) + 1);
  };
  const auto ends_list = [&](std::size_t place) {
    const std::string_view rest = text.substr(place);
    return rest.starts_with("\n\n") || rest.starts_with("\n\r\n") || rest.starts_with(". ") ||
           rest.starts_with(".\n") || rest.starts_with('`') || rest.starts_with('}');
  };
  FinalAnswer found{text, 0};
  for (std::size_t place = 0; place < text.size(); ++place) {
    const std::string_view before = text.substr(0, place);
    if (place > 0 && std::string_view("\n:`{").find(before.back()) == std::string_view::npos &&
        !before.ends_with(" is "))
      continue;
    const std::string_view head = strip(text.substr(place, kLongestMove));
    const Moves first = start.split_moves(strip(head.substr(0, head.find_first_of("\n`}"))));
    if (first.empty() || std::ranges::count(legal, first.front()) == 0) continue;
    const auto begin = static_cast<std::size_t>(head.data() - text.data());
    for (place = begin; place < text.size() && !ends_list(place);) ++place;
    const std::string_view list = strip(text.substr(begin, place - begin));
    if (found.guesses == 0 || list != found.text) found = {list, found.guesses + 1};
  }
  return found;
}

double share_cleared(const Game& game, const Record& puzzle, std::string_view answer) {
  const auto work_left = task_spec(game).work_left;
  const std::unique_ptr<State> state = game.open(puzzle);
  const FinalAnswer list = last_move_list(*state, answer);
  const int before = work_left(*state);
  if (list.guesses != 1 || before <= 0) return 0;
  // Lines that each begin with a legal first move and are no shorter than three are guesses too.
  const Moves legal = state->legal_moves();
  const auto is_guess = [&](std::string_view line) {
    const Moves moves = state->split_moves(line);
    return moves.size() >= 3 && std::ranges::count(legal, moves.front()) > 0;
  };
  const std::vector<std::string_view> lines = words(list.text, "\n;");
  if (lines.size() > 1 && std::ranges::all_of(lines, is_guess)) return 0;

  const Moves moves = state->split_moves(list.text);
  if (std::ranges::count(moves, "or") > 0) return 0;
  std::size_t made = 0;
  try {
    for (; made < moves.size(); ++made) state->apply(moves[made]);
  } catch (const InputError&) {
    if (2 * made < moves.size()) return 0;
  }
  return static_cast<double>(before - work_left(*state)) / before;
}

double partial_credit(const Game& game, const Record& puzzle, const FinalAnswer& answer) {
  const TaskSpec& spec = task_spec(game);
  if (answer.guesses > 1 || answer.text.size() > kLongestCredited) return 0;
  const double share = spec.share_right != nullptr ? spec.share_right(puzzle, answer.text)
                       : spec.work_left != nullptr ? share_cleared(game, puzzle, answer.text)
                                                   : 0;
  // In ten thousandths, as a record has it.
  return std::round(kMostCredit * std::clamp(share, 0.0, 1.0) * 1e4) / 1e4;
}

CheckedAnswer check_by_replay(const Game& game, const Record& puzzle, std::string_view answer) {
  if (game.open == nullptr)
    throw UsageError(fmt::format("{} has no form of answers to check", game.name));
  const std::unique_ptr<State> state = game.open(puzzle);
  return check_moves(*state, last_move_list(*state, answer).text);
}

}  // namespace

Judgement judge(const Game& game, const Record& puzzle, std::string_view reply) {
  const FinalAnswer answer = final_answer(reply);
  try {
    const CheckedAnswer checked = game.check_answer != nullptr
                                      ? game.check_answer(puzzle, answer.text)
                                      : check_by_replay(game, puzzle, answer.text);
    return {checked, {}, checked.is_given ? 1.0 : 0.0};
  } catch (const InputError& fault) {
    return {.error = fault.what(), .score = partial_credit(game, puzzle, answer)};
  }
}

Record puzzle_to_judge(const Game& game, const Entry& entry, const Options& options) {
  Record puzzle;
  game.describe(entry, options, puzzle);
  if (!entry.answer.empty()) puzzle.set_text("solution", entry.answer);
  return puzzle;
}

CheckedAnswer check_moves(State& state, std::string_view answer) {
  const Moves moves = state.split_moves(answer);
  if (const std::optional<std::string> fault = replay(state, moves)) throw InputError(*fault);
  if (!state.is_won()) throw InputError("the moves do not win: they end at " + state.text());
  return {true, moves.size()};
}

}  // namespace puzzlelab

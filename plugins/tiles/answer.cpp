// Other programs' and people's ways to write the moves of the blank.

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/text.hpp"
#include "datasets/input/answer_part.hpp"
#include "datasets/io/line_reader.hpp"
#include "datasets/records/record.hpp"
#include "games/tiles/text.hpp"
#include "jobs/game.hpp"
#include "jobs/tasks/judge.hpp"
#include "plugins/tiles/parts.hpp"

namespace puzzlelab::tiles {
namespace {

// No longer run is legal, so the replay names the same move.
std::size_t run_of(std::string_view digits) {
  return std::min<std::size_t>(parse_unsigned(digits).value_or(kLongestSide), kLongestSide);
}

// "RRD", "R2D" or "2RD". Nothing for any other word.
std::string letters_of(std::string_view word) {
  const bool counts_first = !word.empty() && is_digit(word[0]);
  const auto take_run = [&]() -> std::size_t {
    const std::string_view digits(word.begin(), std::ranges::find_if_not(word, is_digit));
    word.remove_prefix(digits.size());
    return digits.empty() ? 1 : run_of(digits);
  };
  std::string letters;
  while (!word.empty()) {
    const std::size_t before = counts_first ? take_run() : 1;
    if (word.empty() || kMoveLetters.find(to_upper(word[0])) == kMoveLetters.npos) return {};
    const char letter = to_upper(word[0]);
    word.remove_prefix(1);
    const std::size_t run = counts_first ? before : take_run();
    if (run == 0) return {};
    letters.append(run, letter);
  }
  return letters;
}

// What may follow one move: "x3", "*3", "twice", "3 times", or after a word a bare "3".
std::size_t take_repeats(Phrase& phrase, bool may_be_bare) {
  if (phrase.take({"twice"})) return 2;
  Phrase after = phrase;
  bool is_marked = after.take({"x", "×", "*", "^"});
  std::string_view digits = after.take_word();
  if (digits.starts_with('x')) {
    digits.remove_prefix(1);
    is_marked = true;
  }
  if (parse_unsigned(digits).value_or(0) == 0) return 1;
  is_marked = after.take({"times", "time"}) || is_marked;
  Phrase beyond = after;
  const bool is_other_number = beyond.take({"moves", ". ", ") ", ": "});
  if (!is_marked && (!may_be_bare || is_other_number)) return 1;
  phrase = after;
  return run_of(digits);
}

std::size_t take_slides(Phrase& phrase, std::string& moves, bool has_arrows) {
  phrase.take({"the blank", "blank"});
  std::string letters;
  if (phrase.take({"up", "↑"})) {
    letters = "U";
  } else if (phrase.take({"down", "↓"})) {
    letters = "D";
  } else if (phrase.take({"left", "←"})) {
    letters = "L";
  } else if (phrase.take({"right"}) || (has_arrows && phrase.take({"→"}))) {
    letters = "R";
  }
  const bool is_word = !letters.empty();
  if (!is_word) {
    const std::string_view word = phrase.take_word();
    letters = letters_of(word);
    // A stray capital is a slip among the moves, and no prose.
    if (letters.empty() && word.size() == 1 && word[0] > 'A' && word[0] <= 'Z' && word != "I")
      letters = word;
  }
  if (letters.size() == 1) letters.assign(take_repeats(phrase, is_word), letters[0]);
  moves += letters;
  return letters.size();
}

}  // namespace

CheckedAnswer check_answer(const Record& record, std::string_view answer) {
  // Among letters or words, "→" only parts them.
  const bool has_arrows = std::ranges::any_of(std::array{"↑", "↓", "←"}, [&](const char* arrow) {
    return answer.find(arrow) != answer.npos;
  });
  const auto take = [&](Phrase& phrase, std::string& moves) {
    return take_slides(phrase, moves, has_arrows);
  };
  const AnswerPart part = last_answer_part(answer, {take});
  if (part.moves.size() > kLongestLine) throw InputError("its moves, spelt out, pass 16 MB");
  const Puzzle puzzle = puzzle_of(record);
  TilesState state(puzzle.board, puzzle.goal);
  return check_moves(state, part.parts > 0 ? part.moves : answer);
}

}  // namespace puzzlelab::tiles

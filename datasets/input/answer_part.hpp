// The one rule that finds an answer in prose: see docs/verify.md. It goes by looks alone, and never
// by whether the moves win, so a text of many guesses has one chance like any other.
#pragma once

#include <cstddef>
#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>

namespace puzzlelab {

// A place in a text, from which a game reads words.
class Phrase {
 public:
  explicit Phrase(std::string_view text) : rest(text) {}

  // The letters and digits that come next, after any spaces.
  std::string_view word() const;
  std::string_view take_word();
  // Takes the first of the choices that comes next, in either letter case, and not from a longer
  // word.
  bool take(std::initializer_list<std::string_view> choices);

  std::string_view rest;
};

struct FinalAnswer {
  std::string_view text;
  std::size_t guesses = 1;  // How many it was chosen from.
};

// What the last <answer> tags of a reply hold, or without tags all of it that follows any thinking
// and any copy of our prompt.
FinalAnswer final_answer(std::string_view reply);

struct AnswerShape {
  // Takes what looks like moves (or cells) from the phrase, appends them to `moves` in the game's
  // own notation, and returns how many they are. 0 if the phrase starts with none.
  std::function<std::size_t(Phrase&, std::string& moves)> take;
  std::size_t fewest = 1;  // Moves in a part.
};

struct AnswerPart {
  std::string moves;  // Those of the last part, with a space after each call of `take`.
  std::size_t parts = 0;
};

// Takes time linear in the text.
AnswerPart last_answer_part(std::string_view text, const AnswerShape& shape);

}  // namespace puzzlelab

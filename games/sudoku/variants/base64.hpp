// Bits packed six to a character, highest first, as links and ISS's automata are.
#pragma once

#include <string_view>

#include "core/error.hpp"
#include "core/text.hpp"

namespace puzzlelab::sudoku {

inline constexpr std::string_view kBase64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
inline constexpr std::string_view kUrlBase64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

inline constexpr std::string_view kCutShort = " is cut short";

// `what` names the text in errors.
inline int base64_value(char symbol, std::string_view alphabet, std::string_view what) {
  const std::size_t value = alphabet.find(symbol);
  if (value != alphabet.npos) return static_cast<int>(value);
  throw InputError("stray character " + quote({&symbol, 1}) + " in " + std::string(what));
}

class Base64Bits {
 public:
  Base64Bits(std::string_view text, std::string_view alphabet, std::string_view what)
      : what_(what) {
    for (const char symbol : text)
      values_ += static_cast<char>(base64_value(symbol, alphabet, what));
  }

  std::size_t used() const { return place_; }

  int next() {
    if (place_ == 6 * values_.size()) throw InputError(std::string(what_).append(kCutShort));
    const std::size_t place = place_++;
    return values_[place / 6] >> (5 - place % 6) & 1;
  }

 private:
  std::string values_;
  std::string_view what_;
  std::size_t place_ = 0;
};

}  // namespace puzzlelab::sudoku

// The variants that can be generated.
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <string_view>

namespace puzzlelab::sudoku {

enum class Kind : std::uint8_t {
  // Rules of the whole grid, which the solution is filled to fit.
  diagonal,
  jigsaw,
  antiknight,
  antiking,
  nonconsecutive,
  // Marks, which are drawn to fit the solution.
  killer,
  thermo,
  arrow,
  whispers,
  renban,
  kropki,
  xv,
  sandwich,
  evenodd,
};

inline constexpr std::array<std::string_view, 14> kKindNames{
    "diagonal", "jigsaw", "antiknight", "antiking", "nonconsecutive", "killer", "thermo", "arrow",
    "whispers", "renban", "kropki",     "xv",       "sandwich",       "evenodd"};

class Kinds {
 public:
  Kinds(std::initializer_list<Kind> kinds = {}) {
    for (const Kind kind : kinds) add(kind);
  }

  void add(Kind kind) { bits_.set(static_cast<std::size_t>(kind)); }
  bool has(Kind kind) const { return bits_[static_cast<std::size_t>(kind)]; }
  bool is_empty() const { return bits_.none(); }
  int marks() const {
    return static_cast<int>((bits_ >> static_cast<std::size_t>(Kind::killer)).count());
  }
  bool is_only_mark(Kind kind) const { return has(kind) && marks() == 1; }

 private:
  std::bitset<kKindNames.size()> bits_;
};

}  // namespace puzzlelab::sudoku

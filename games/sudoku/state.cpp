#include "games/sudoku/state.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/sudoku/text.hpp"
#include "games/sudoku/variants/diagram.hpp"
#include "games/sudoku/variants/words.hpp"

namespace puzzlelab::sudoku {
namespace {

constexpr std::string_view kAllMarks = "marks";
constexpr std::string_view kSigns = "=+-:";

}  // namespace

SudokuState::SudokuState(const Variant& puzzle)
    : variant_(std::make_shared<Variant>(puzzle)),
      rules_(puzzle.constraints.empty() ? nullptr : std::make_shared<Rules>(puzzle)),
      grid_(puzzle.givens),
      marks_(puzzle.shape().cells()) {}

std::string SudokuState::title() const { return title_of(*variant_); }

std::string SudokuState::picture() const {
  const Shape shape = grid_.shape();
  std::string text = to_picture(*variant_, grid_);
  for (int row = 0; row < shape.size(); ++row) {
    std::string line;
    for (int cell = row * shape.size(); cell < (row + 1) * shape.size(); ++cell) {
      if (grid_[cell] != 0 || marks_[cell] == 0) continue;
      line += fmt::format(" {}:", cell_name(shape, cell));
      for (int digit = 1; digit <= shape.size(); ++digit) {
        if ((marks_[cell] & digit_bit(digit)) != 0) line += symbol_of(digit);
      }
    }
    if (!line.empty()) text += fmt::format("marks{}\n", line);
  }
  return text;
}

std::string SudokuState::text() const { return to_string(grid_); }
bool SudokuState::is_won() const {
  return grid_.is_full() && !find_clash(grid_) && (!rules_ || rules_->broken(grid_) == nullptr);
}

std::optional<std::string> SudokuState::broken_rule(int cell) const {
  const Rules::Entry* entry = rules_ && grid_[cell] != 0 ? rules_->broken_at(grid_, cell) : nullptr;
  return entry != nullptr ? std::optional(rules_->describe(*entry)) : std::nullopt;
}

DigitSet SudokuState::candidates(int cell) const {
  DigitSet digits = legal_digits(grid_, cell);
  if (!rules_) return digits;
  Grid tried = grid_;
  for (int digit = 1; digit <= grid_.shape().size(); ++digit) {
    tried[cell] = static_cast<std::uint8_t>(digit);
    if ((digits & digit_bit(digit)) != 0 && rules_->broken_at(tried, cell) != nullptr)
      digits &= ~digit_bit(digit);
  }
  return digits;
}

std::optional<int> SudokuState::clash_of(int cell) const {
  const Shape shape = grid_.shape();
  for (const int unit : shape.units_of(cell)) {
    for (int place = 0; place < shape.size() && grid_[cell] != 0; ++place) {
      const int peer = shape.cell_of(unit, place);
      if (peer != cell && grid_[peer] == grid_[cell]) return peer;
    }
  }
  return std::nullopt;
}

// Spaces around a sign do not end a move: "r1c2 = 5", "r1c2: 5".
Moves SudokuState::split_moves(std::string_view line) const {
  Moves moves;
  const auto is_sign = [](char c) { return kSigns.find(c) != std::string_view::npos; };
  for (const std::string& word : State::split_moves(line)) {
    if (!moves.empty() && (is_sign(moves.back().back()) || is_sign(word.front()))) {
      moves.back() += word;
    } else {
      moves.push_back(word);
    }
  }
  return moves;
}

SudokuState::Edit SudokuState::parse(std::string_view move) const {
  const std::string text = lowercase(move);
  const std::size_t middle = text.find('c');
  const std::size_t sign = text.find_first_of(kSigns);
  std::optional<std::uint64_t> row;
  std::optional<std::uint64_t> column;
  if (text.starts_with('r') && middle < sign && sign < text.size()) {
    row = parse_unsigned(text.substr(1, middle - 1));
    column = parse_unsigned(text.substr(middle + 1, sign - middle - 1));
  }
  if (!row || !column) throw InputError(quote(move) + " is not a move such as r1c2=5");
  const std::uint64_t size = grid_.shape().size();
  if (*row - 1 >= size || *column - 1 >= size) {
    throw InputError(fmt::format("rows and columns go from 1 to {}", size));
  }
  const int cell = static_cast<int>((*row - 1) * size + *column - 1);
  if (givens()[cell] != 0) throw InputError(cell_name(grid_.shape(), cell) + " is a given");

  const std::string_view value = move.substr(sign + 1);
  std::optional<std::uint64_t> digit = parse_unsigned(value);
  if (value.size() == 1) digit = digit_of(value[0]);
  const char action = text[sign] == ':' ? '=' : text[sign];
  if (!digit || *digit > size || (*digit == 0 && action != '=')) {
    throw InputError(fmt::format("the digits go from 1 to {}", symbol_of(grid_.shape().size())));
  }
  return {cell, action, static_cast<int>(*digit)};
}

std::string SudokuState::text_of(Edit edit) const {
  return cell_name(grid_.shape(), edit.cell) + edit.sign +
         (edit.digit == 0 ? '0' : symbol_of(edit.digit));
}

bool SudokuState::is_whole_grid(std::string_view move) const {
  return move.size() == marks_.size() && to_lower(move[0]) != 'r';
}

void SudokuState::write(int cell, int digit) {
  if (digit == 0 && grid_[cell] == 0) marks_[cell] = 0;
  grid_[cell] = static_cast<std::uint8_t>(digit);
  for (int peer = 0; peer < grid_.shape().cells() && digit != 0; ++peer) {
    if (grid_.shape().are_peers(cell, peer)) marks_[peer] &= ~digit_bit(digit);
  }
}

void SudokuState::write_all(std::string_view cells, const Grid& kept) {
  const Grid answer = parse_grid(cells, grid_.shape());
  if (const auto fault = find_fault(kept, answer)) throw InputError(*fault);
  if (const Rules::Entry* entry = rules_ ? rules_->broken(answer) : nullptr)
    throw InputError("it breaks " + rules_->describe(*entry));
  grid_ = answer;
}

void SudokuState::play(std::string_view move) {
  if (is_whole_grid(move)) return write_all(move, givens());
  if (equals_ignoring_case(move, kAllMarks)) {
    for (int cell = 0; cell < grid_.shape().cells(); ++cell) {
      marks_[cell] = grid_[cell] == 0 ? candidates(cell) : 0;
    }
    return;
  }
  const Edit edit = parse(move);
  if (edit.sign == '=') return write(edit.cell, edit.digit);
  if (grid_[edit.cell] != 0) {
    throw InputError(cell_name(grid_.shape(), edit.cell) + " holds a digit, and so no marks");
  }
  marks_[edit.cell] &= ~digit_bit(edit.digit);
  if (edit.sign == '+') marks_[edit.cell] |= digit_bit(edit.digit);
}

std::optional<std::string> SudokuState::objection(std::string_view move) const {
  if (is_whole_grid(move) || is_note(move)) return std::nullopt;
  SudokuState after = *this;
  after.play(move);
  const Edit edit = parse(move);
  const std::optional<int> peer = after.clash_of(edit.cell);
  if (!peer) {
    const std::optional<std::string> rule = after.broken_rule(edit.cell);
    if (!rule) return std::nullopt;
    return fmt::format("{} in {} breaks {}", symbol_of(edit.digit),
                       cell_name(grid_.shape(), edit.cell), *rule);
  }
  return fmt::format("{} in {} clashes with {}", symbol_of(edit.digit),
                     cell_name(grid_.shape(), edit.cell), cell_name(grid_.shape(), *peer));
}

bool SudokuState::is_note(std::string_view move) const {
  return !is_whole_grid(move) && move.find_first_of("=:") == std::string_view::npos;
}

Moves SudokuState::legal_moves() const {
  Moves moves;
  for (int cell = 0; cell < grid_.shape().cells(); ++cell) {
    const DigitSet digits = grid_[cell] == 0 ? candidates(cell) : 0;
    for (int digit = 1; digit <= grid_.shape().size(); ++digit) {
      if ((digits & digit_bit(digit)) != 0) moves.push_back(text_of({cell, '=', digit}));
    }
  }
  return moves;
}

void SudokuState::apply(std::string_view move) {
  if (is_whole_grid(move)) return write_all(move, grid_);
  const Edit edit = parse(move);
  if (edit.sign != '=' || edit.digit == 0) throw InputError(quote(move) + " writes no digit");
  if (grid_[edit.cell] != 0)
    throw InputError(cell_name(grid_.shape(), edit.cell) + " holds a digit");
  if (const std::optional<std::string> clash = objection(move)) throw InputError(*clash);
  write(edit.cell, edit.digit);
}

}  // namespace puzzlelab::sudoku

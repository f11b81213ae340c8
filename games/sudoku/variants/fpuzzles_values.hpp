// The numbers, cells and lists of an f-puzzles object. An error names the key that is being read.
#pragma once

#include <fmt/format.h>
#include <simdjson.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"

namespace puzzlelab::sudoku {

class FpuzzlesValues {
 protected:
  using element = simdjson::dom::element;

  [[noreturn]] void refuse(const std::string& cause) const {
    throw InputError(fmt::format("{}: {}", key_, cause));
  }

  template <class Value>
  Value as(element value, std::string_view kind) const {
    Value read{};
    if (value.get(read) != simdjson::SUCCESS)
      refuse(fmt::format("{} is not {}", quote(simdjson::minify(value)), kind));
    return read;
  }

  simdjson::dom::array list(element value) const {
    return as<simdjson::dom::array>(value, "a list");
  }

  bool truth(element value) const { return !value.is_null() && as<bool>(value, "true or false"); }

  // Nothing for null and "", too.
  static std::optional<element> find(element object, std::string_view name) {
    element value;
    std::string_view word = "?";
    if (object[name].get(value) != simdjson::SUCCESS || value.is_null()) return std::nullopt;
    return value.get(word) == simdjson::SUCCESS && trim(word).empty() ? std::nullopt
                                                                      : std::optional(value);
  }

  element need(element object, std::string_view name) const {
    const std::optional<element> value = find(object, name);
    if (!value) refuse(fmt::format("\"{}\" is missing", name));
    return *value;
  }

  std::string_view text(element object, std::string_view name) const {
    const std::optional<element> value = find(object, name);
    return value ? as<std::string_view>(*value, "a string") : "";
  }

  int number(element value, int least, int most) const {
    const std::string word =
        value.is_string() ? std::string(as<std::string_view>(value, "")) : simdjson::minify(value);
    const double real = parse_real(trim(word)).value_or(least - 1);
    if (real < least || real > most || real != static_cast<int>(real)) {
      refuse(fmt::format("{} is not a whole number from {} to {}", quote(word), least, most));
    }
    return static_cast<int>(real);
  }

  int clue(element item, int usual) const {
    const std::optional<element> value = find(item, "value");
    return value ? number(*value, 0, 100'000) : usual;
  }

  // From 0. A `margin` of 1 takes in the ring around the grid.
  std::pair<int, int> place(element value, int margin) const {
    const std::string name = lowercase(as<std::string_view>(value, "a cell"));
    const std::vector<std::string_view> parts = split(name, 'c');
    const bool is_cell = parts.size() == 2 && name.starts_with('r');
    const auto row = is_cell ? parse_unsigned(parts[0].substr(1)) : std::nullopt;
    const auto column = is_cell ? parse_unsigned(parts[1]) : std::nullopt;
    if (!row || !column) refuse(quote(name) + " is not a cell such as R3C5");
    if (std::cmp_less(std::min(*row, *column), 1 - margin) ||
        std::cmp_greater(std::max(*row, *column), size_ + margin)) {
      refuse(fmt::format("{0} is off the {1}x{1} grid", quote(as<std::string_view>(value, "")),
                         size_));
    }
    return {static_cast<int>(*row) - 1, static_cast<int>(*column) - 1};
  }

  int cell(element value) const {
    const auto [row, column] = place(value, 0);
    return row * size_ + column;
  }

  std::vector<int> cells(element value) const {
    std::vector<int> found;
    for (const element one : list(value)) found.push_back(cell(one));
    if (found.empty()) refuse("a list of cells is empty");
    return found;
  }

  std::string_view key_ = "size";
  int size_ = 0;
};

}  // namespace puzzlelab::sudoku

#include "plugins/sudoku/rater_steps.hpp"

#include <fmt/format.h>

#include <bit>

#include "games/sudoku/text.hpp"

namespace puzzlelab::sudoku {
namespace {

template <class Items, class Write>
std::string json_array(const Items& items, Write write) {
  std::string json = "[";
  for (const auto& item : items) {
    if (json.size() > 1) json += ',';
    json += write(item);
  }
  json += ']';
  return json;
}

// Most of a step's bytes, so it makes no string for a cell.
std::string candidates_json(std::span<const DigitSet> cells) {
  std::string json = "[";
  for (DigitSet digits : cells) {
    json += '"';
    for (; digits != 0; digits &= digits - 1) json += symbol_of(std::countr_zero(digits) + 1);
    json += '"';
    json += ',';
  }
  json.back() = ']';
  return json;
}

// Moves past the next `key`, and gives what stands between it and `end`.
std::string_view take_value(std::string_view& json, std::string_view key, char end) {
  json.remove_prefix(json.find(key) + key.size());
  return json.substr(0, json.find(end));
}

}  // namespace

// The ladder's words hold nothing that JSON would need to escape.
std::string steps_json(std::span<const Step> steps, Grid grid) {
  const Shape shape = grid.shape();
  const auto cell_json = [&](int cell) { return fmt::format(R"("{}")", cell_name(shape, cell)); };
  const auto candidate_json = [&](CellDigit one) {
    return fmt::format(R"({{"cell":{},"digit":{}}})", cell_json(one.cell), one.digit);
  };
  return json_array(steps, [&](const Step& step) {
    std::string json = fmt::format(
        R"({{"technique":"{}","rating":{}.{},"place":{},"remove":{},"cells":{},"text":"{}",)"
        R"("grid":"{}","candidates":{}}})",
        info_of(step.technique).name, step.rating / 10, step.rating % 10,
        step.placed.digit == 0 ? "null" : candidate_json(step.placed),
        json_array(step.removed, candidate_json), json_array(step.cells, cell_json), step.words,
        to_string(grid), candidates_json(step.candidates));
    if (step.placed.digit != 0)
      grid[step.placed.cell] = static_cast<std::uint8_t>(step.placed.digit);
    return json;
  });
}

std::string steps_text(std::string_view json) {
  std::string text;
  for (int number = 1; json.find(R"("technique")") != std::string_view::npos; ++number) {
    const std::string_view technique = take_value(json, R"("technique":")", '"');
    const std::string_view rating = take_value(json, R"("rating":)", ',');
    const std::string_view words = take_value(json, R"("text":")", '"');
    text += fmt::format("{:>4}. {} ({}, {})\n", number, words, technique, rating);
  }
  return text;
}

}  // namespace puzzlelab::sudoku

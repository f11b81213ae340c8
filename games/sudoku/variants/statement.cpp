#include "games/sudoku/variants/statement.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/text.hpp"

namespace puzzlelab::sudoku {
namespace {

// In the order of Rule. {0} is the cells, {1} the number, {2} the size and {3} what details()
// gives.
constexpr auto kStatements = std::to_array<std::string_view>({
    "Region {0}: all digits differ.",
    "Diagonal {0}: all digits differ.",
    "Any two cells a chess knight's move apart differ.",
    "Any two cells that touch at a corner differ.",
    "No two cells that share a side differ by 1.",
    "No digit has the same place in two blocks of {3}.",
    "Two cells that share a side and have no dot neither differ by 1 nor is one twice the other.",
    "Two cells that share a side and have no X or V sum to neither 5 nor 10.",
    "{0} holds one of: {3}.",
    "Cage {0}: the digits differ, and sum to {1}.",
    "{0}: all digits differ.",
    "Thermometer {0}: the digits rise strictly in this order.",
    "Renban line {0}: the digits differ and are consecutive, in any order.",
    "Region-sum line: these groups all have the same sum: {3}.",
    "White dot {0}: the two digits differ by 1.",
    "Black dot {0}: one digit is twice the other.",
    "X {0}: the two digits sum to 10.",
    "V {0}: the two digits sum to 5.",
    "Sandwich {0}: the digits that lie between the 1 and the {2} sum to {1}.",
    "Little killer {0}: the digits sum to {1}, and may repeat.",
    "{0}: among them are these digits, as often as listed: {3}.",
    "{0}: all hold the same digit.",
    "{3} = {1}.",
    "Arrow: {3}.",
    "Whisper line {0}: digits next to each other on it differ by {1} or more.",
    "Palindrome {0}: the digits read the same both ways.",
    "Between line {0}: the inner digits lie strictly between the first and the last.",
    "{0}: each digit allows only certain ones in the next of these cells: {3}.",
    "{0}: an automaton must accept these digits, in this order. {3}.",
    "At least one of these holds:",
    "All of these hold:",
});
static_assert(kStatements.size() == static_cast<std::size_t>(Rule::all_of) + 1);

std::string cell_list(Shape shape, std::span<const int> cells, std::string_view between = " ") {
  std::vector<std::string> names;
  for (const int cell : cells)
    names.push_back(cell == kSegmentBreak ? fmt::format("(the digit {})", shape.size() + 1)
                                          : cell_name(shape, cell));
  return joined(names, between);
}

std::string digit_list(int set) {
  std::vector<std::string> digits;
  for (int digit = 1; digit <= kMaxVariantSize; ++digit) {
    if ((static_cast<DigitSet>(set) & digit_bit(digit)) != 0)
      digits.push_back(std::to_string(digit));
  }
  return digits.empty() ? "none" : joined(digits);
}

std::string automaton_in_words(const Automaton& automaton) {
  std::string text = fmt::format("It starts in any state from 0 to {}, and must end in one of:",
                                 automaton.starts - 1);
  for (std::size_t state = 0; state < automaton.accepts.size(); ++state) {
    if (automaton.accepts[state]) text += fmt::format(" {}", state);
  }
  text += ". It may move, as (state, digit read, next state):";
  for (const auto& [from, digit, to] : automaton.moves)
    text += fmt::format(" ({},{},{})", from, digit, to);
  return text;
}

std::string stretches_in_words(const Variant& variant, const std::vector<int>& cells) {
  const std::vector<int> regions = regions_of(variant);
  std::string text;
  for (std::size_t place = 0; place < cells.size(); ++place) {
    if (place > 0) text += regions[cells[place]] == regions[cells[place - 1]] ? " " : "; ";
    text += cell_name(variant.shape(), cells[place]);
  }
  return text;
}

std::string details(const Variant& variant, const Constraint& c) {
  const Shape shape = variant.shape();
  std::vector<std::string> items;
  switch (c.rule) {
    case Rule::disjoint_sets: {
      const Shape boxes = usual_boxes(shape.size());
      return fmt::format("{} rows and {} columns", boxes.box_rows, boxes.box_columns);
    }
    case Rule::given:
      return digit_list(c.number);
    case Rule::region_sum_line:
      return stretches_in_words(variant, c.cells);
    case Rule::contain_at_least:
      return fmt::format("{}", fmt::join(c.values, " "));
    case Rule::sum:
      for (std::size_t place = 0; place < c.cells.size(); ++place) {
        const int weight = c.values.empty() ? 1 : c.values[place];
        items.push_back((weight == 1 ? "" : fmt::format("({}) * ", weight)) +
                        cell_name(shape, c.cells[place]));
      }
      return joined(items, " + ");
    case Rule::arrow: {
      const auto bulb = static_cast<std::size_t>(c.number);
      return fmt::format("{} = {}{}", cell_list(shape, std::span(c.cells).subspan(bulb), " + "),
                         bulb > 1 ? "the number whose decimal digits are " : "",
                         cell_list(shape, std::span(c.cells).first(bulb)));
    }
    case Rule::pair:
      for (const int allowed : c.values)
        items.push_back(fmt::format("after {}, {}", items.size() + 1, digit_list(allowed)));
      return joined(items, "; ");
    case Rule::nfa:
      return automaton_in_words(*c.automaton);
    default:
      return {};
  }
}

void state_each(const Variant& variant, const std::vector<Constraint>& constraints,
                std::size_t depth, std::string& text) {
  for (const Constraint& c : constraints) {
    text += '\n' + std::string(2 * depth, ' ') + "- ";
    text += fmt::format(fmt::runtime(kStatements.at(static_cast<std::size_t>(c.rule))),
                        cell_list(variant.shape(), c.cells), c.number, variant.size(),
                        details(variant, c));
    state_each(variant, c.parts, depth + 1, text);
  }
}

}  // namespace

std::string constraints_in_words(const Variant& variant) {
  std::string text;
  state_each(variant, variant.constraints, 0, text);
  return text;
}

}  // namespace puzzlelab::sudoku

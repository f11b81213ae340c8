#include "games/sudoku/variants/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/text.hpp"
#include "games/sudoku/text.hpp"
#include "games/sudoku/variants/forms.hpp"

namespace puzzlelab::sudoku {
namespace {

struct RuleWords {
  std::string_view kind;  // As `generate --variant` has it, if it does.
  std::string_view sentence;
};

constexpr auto kRuleWords = std::to_array<RuleWords>({
    {"jigsaw", ""},
    {"diagonal", "No digit repeats on a marked diagonal."},
    {"antiknight", "Cells a knight's move apart differ."},
    {"antiking", "Cells a king's move apart differ."},
    {"nonconsecutive", "Cells that share a side do not differ by 1."},
    {"disjoint", "No digit has the same place in two boxes."},
    {"kropki", "All possible dots are given."},
    {"xv", "All possible X and V marks are given."},
    {"evenodd", ""},
    {"killer", "The digits of a cage differ, and have the sum in its corner."},
    {"extra region", "No digit repeats in an extra region or a cage with no sum."},
    {"thermo", "Digits rise along a thermometer from its bulb."},
    {"renban", "A renban line (purple) holds consecutive digits in any order."},
    {"region sum", "A region-sum line (blue) has the same sum in each stretch within a region."},
    {"kropki", "Digits across a white dot differ by 1."},
    {"kropki", "Across a black dot one digit is twice the other."},
    {"xv", "Digits across an X sum to 10."},
    {"xv", "Digits across a V sum to 5."},
    {"sandwich",
     "A number beside a row or column is the sum between its least and greatest digits."},
    {"little killer",
     "A little killer's number is the sum of its diagonal, where digits may repeat."},
    {"quadruple", "The digits of a quadruple all occur in its cells."},
    {"clone", "Clones hold the same digit."},
    {"sum", "The digits of a sum, times any weights, add up to its number."},
    {"arrow", "The digits on an arrow sum to the number in its bulb."},
    {"whispers", ""},
    {"palindrome", "A palindrome (thin grey) reads the same both ways."},
    {"between", "The digits on a between line (orange) lie strictly between those at its ends."},
    {"pair", ""},
    {"automaton", "An automaton must accept the digits of its line."},
    {"alternatives", "Of a set of alternatives, one must hold."},
    {"alternatives", ""},
});
static_assert(kRuleWords.size() == static_cast<std::size_t>(Rule::all_of) + 1);

const RuleWords& words_for(Rule rule) { return kRuleWords.at(static_cast<std::size_t>(rule)); }

std::string digits_in(int set) {
  std::string digits;
  for (int digit = 1; set >> (digit - 1) != 0; ++digit) {
    if ((set & digit_bit(digit)) != 0) digits += symbol_of(digit);
  }
  return digits;
}

// Empty if it has no name.
std::string pair_label(const Constraint& c, int size) {
  if (c.values == negated(size, difference_pair(size, 0, 0, 1)).values) return "not consecutive";
  if (c.values == negated(size, ratio_pair(size, 0, 0, 2)).values) return "not 1:2";
  for (int clue = 1; clue <= size; ++clue) {
    if (c.values == difference_pair(size, 0, 0, clue).values)
      return fmt::format("difference {}", clue);
    if (c.values == ratio_pair(size, 0, 0, clue).values) return fmt::format("ratio 1:{}", clue);
  }
  return {};
}

std::string sentence_for(const Constraint& c, int size) {
  if (c.rule == Rule::whisper)
    return fmt::format("Neighbours on a whisper line (green) differ by {} or more.", c.number);
  if (c.rule != Rule::given && c.rule != Rule::pair) return std::string(words_for(c.rule).sentence);
  const std::string label = label_of(c, size);
  if (label == "even") return "A square holds an even digit.";
  if (label == "odd") return "A circle holds an odd digit.";
  if (c.rule == Rule::given) return "Given pencil marks are all that their cell may hold.";
  if (label.starts_with("not"))
    return fmt::format("Neighbours with no dot may be barred: {}.", label);
  return label.starts_with("pair")
             ? "A pair allows only the digits of its table."
             : "A dot with a number gives the difference (white) or the ratio (black).";
}

}  // namespace

std::string kinds_of(const Variant& variant) {
  std::set<std::string> kinds;
  for (const Constraint& c : variant.constraints) {
    const bool is_marked =
        c.rule == Rule::given && label_of(c, variant.size()).starts_with("one of");
    kinds.emplace(is_marked ? "candidates" : words_for(c.rule).kind);
  }
  if (!has_boxes(variant.shape()) && !variant.has(Rule::jigsaw)) kinds.emplace("no boxes");
  return joined(std::vector(kinds.begin(), kinds.end()), ", ");
}

std::string title_of(const Variant& variant) {
  const std::string kinds = kinds_of(variant);
  return (variant.size() == 9 ? "" : size_name(variant.shape()) + ' ') + "Sudoku" +
         (kinds.empty() ? "" : " (" + kinds + ')');
}

std::string rules_in_words(const Variant& variant) {
  std::set<std::pair<Rule, std::string>> sentences;
  for (const Constraint& c : variant.constraints)
    sentences.emplace(c.rule, sentence_for(c, variant.size()));
  std::string text = fmt::format("Put each digit once in every row{}.",
                                 has_boxes(variant.shape())  ? ", column and box"
                                 : variant.has(Rule::jigsaw) ? ", column and region"
                                                             : " and column");
  for (const auto& [rule, sentence] : sentences) text += sentence.empty() ? "" : ' ' + sentence;
  return text;
}

std::string label_of(const Constraint& c, int size) {
  const std::string_view kind = words_for(c.rule).kind;
  switch (c.rule) {
    case Rule::given: {
      const int all = (1 << size) - 1;
      return c.number == (0x5555 & all)   ? "odd"
             : c.number == (0xaaaa & all) ? "even"
                                          : "one of " + digits_in(c.number);
    }
    case Rule::cage:
      return fmt::format("cage {}", c.number);
    case Rule::arrow:
      return c.number == 1 ? "arrow" : fmt::format("arrow with a bulb of {} cells", c.number);
    case Rule::white_dot:
      return "white dot";
    case Rule::black_dot:
      return "black dot";
    case Rule::x:
    case Rule::v:
      return std::string(rule_name(c.rule));
    case Rule::sum:
      if (std::ranges::count(c.values, 1) < std::ssize(c.values))
        return fmt::format("sum {} with weights {}", c.number, fmt::join(c.values, " "));
      [[fallthrough]];
    case Rule::sandwich:
    case Rule::little_killer:
    case Rule::whisper:
      return fmt::format("{} {}", kind, c.number);
    case Rule::contain_at_least:
      return fmt::format("{} {}", kind, fmt::join(c.values, " "));
    case Rule::pair: {
      std::string label = pair_label(c, size);
      if (!label.empty()) return label;
      for (int digit = 1; digit <= size; ++digit)
        label += fmt::format(" {}:{}", symbol_of(digit), digits_in(c.values[digit - 1]));
      return "pair" + label;
    }
    default:
      return std::string(kind);
  }
}

}  // namespace puzzlelab::sudoku

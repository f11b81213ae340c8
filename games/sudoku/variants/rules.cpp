#include "games/sudoku/variants/rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

namespace puzzlelab::sudoku {
namespace {

// In all of these, 0 is an empty cell.
using Digits = std::vector<int>;

bool all_differ(const Digits& digits) {
  DigitSet seen = 0;
  for (const int digit : digits) {
    if (digit == 0) continue;
    if ((seen & digit_bit(digit)) != 0) return false;
    seen |= digit_bit(digit);
  }
  return true;
}

// With no weights, each is 1.
bool may_sum_to(int size, const Digits& digits, const std::vector<int>& weights, int total) {
  std::int64_t least = 0;
  std::int64_t most = 0;
  for (std::size_t i = 0; i < digits.size(); ++i) {
    const int weight = weights.empty() ? 1 : weights[i];
    const int low = weight * (digits[i] == 0 ? 1 : digits[i]);
    const int high = weight * (digits[i] == 0 ? size : digits[i]);
    least += std::min(low, high);
    most += std::max(low, high);
  }
  return least <= total && total <= most;
}

template <class Allows>
bool each_step(const Digits& digits, Allows allows) {
  for (std::size_t i = 1; i < digits.size(); ++i) {
    if (digits[i - 1] != 0 && digits[i] != 0 && !allows(digits[i - 1], digits[i])) return false;
  }
  return true;
}

bool may_rise(int size, const Digits& digits) {
  int least = 0;
  for (const int digit : digits) {
    if (digit != 0 && digit <= least) return false;
    least = digit == 0 ? least + 1 : digit;
  }
  return least <= size;
}

// The greatest digit less the least.
int spread(const Digits& digits) {
  int least = kMaxSize;
  for (const int digit : digits) least = digit == 0 ? least : std::min(least, digit);
  return std::max(0, std::ranges::max(digits) - least);
}

bool may_be_sandwich(int size, const Digits& digits, int total) {
  const auto one = std::ranges::find(digits, 1);
  const auto top = std::ranges::find(digits, size);
  if (one == digits.end() || top == digits.end()) return std::ranges::count(digits, 0) > 0;
  return may_sum_to(size, Digits(std::min(one, top) + 1, std::max(one, top)), {}, total);
}

bool may_contain(Digits digits, const std::vector<int>& wanted) {
  for (const int digit : wanted) {
    auto place = std::ranges::find(digits, digit);
    if (place == digits.end()) place = std::ranges::find(digits, 0);
    if (place == digits.end()) return false;
    digits.erase(place);
  }
  return true;
}

bool may_be_arrow(int size, const Digits& digits, int bulb) {
  std::vector<int> weights(digits.size(), -1);
  for (int i = bulb - 1, power = 1; i >= 0; --i, power *= 10) {
    if (i > 0 && digits[i] > 9) return false;
    weights[i] = power;
  }
  return may_sum_to(size, digits, weights, 0);
}

bool may_be_palindrome(const Digits& digits) {
  return std::equal(digits.begin(), digits.end(), digits.rbegin(),
                    [](int a, int b) { return a == 0 || b == 0 || a == b; });
}

bool may_lie_between(int size, const Digits& digits) {
  const auto fits = [&](int low, int high) {
    for (std::size_t i = 1; i + 1 < digits.size(); ++i) {
      if (digits[i] != 0 &&
          (digits[i] <= (low == 0 ? 1 : low) || digits[i] >= (high == 0 ? size : high))) {
        return false;
      }
    }
    return true;
  };
  return fits(digits.front(), digits.back()) || fits(digits.back(), digits.front());
}

bool may_accept(int size, const Automaton& automaton, const Digits& digits) {
  std::vector<bool> reached(automaton.accepts.size());
  std::fill_n(reached.begin(), automaton.starts, true);
  for (const int digit : digits) {
    std::vector<bool> next(reached.size());
    for (const auto& move : automaton.moves) {
      const bool read = digit == 0 ? move.digit <= size : move.digit == digit;
      if (read && reached[move.from]) next[move.to] = true;
    }
    reached = std::move(next);
  }
  for (std::size_t state = 0; state < reached.size(); ++state) {
    if (reached[state] && automaton.accepts[state]) return true;
  }
  return false;
}

bool may_hold(const Constraint& c, const Grid& grid) {
  const int size = grid.shape().size();
  Digits digits;
  digits.reserve(c.cells.size());
  for (const int cell : c.cells) digits.push_back(cell == kSegmentBreak ? size + 1 : grid[cell]);
  const auto part_may_hold = [&grid](const Constraint& part) { return may_hold(part, grid); };
  switch (c.rule) {
    case Rule::given:
      return digits[0] == 0 || (c.number & digit_bit(digits[0])) != 0;
    case Rule::cage:
      return all_differ(digits) && may_sum_to(size, digits, {}, c.number);
    case Rule::all_different:
      return all_differ(digits);
    case Rule::thermo:
      return may_rise(size, digits);
    case Rule::renban:
      return all_differ(digits) && spread(digits) < std::ssize(digits);
    case Rule::white_dot:
      return each_step(digits, [](int a, int b) { return std::abs(a - b) == 1; });
    case Rule::black_dot:
      return each_step(digits, [](int a, int b) { return a == 2 * b || b == 2 * a; });
    case Rule::x:
      return may_sum_to(size, digits, {}, 10);
    case Rule::v:
      return may_sum_to(size, digits, {}, 5);
    case Rule::sandwich:
      return may_be_sandwich(size, digits, c.number);
    case Rule::little_killer:
    case Rule::sum:
      return may_sum_to(size, digits, c.values, c.number);
    case Rule::contain_at_least:
      return may_contain(digits, c.values);
    case Rule::same_values:
      return spread(digits) == 0;
    case Rule::arrow:
      return may_be_arrow(size, digits, c.number);
    case Rule::whisper:
      return each_step(digits, [&c](int a, int b) { return std::abs(a - b) >= c.number; });
    case Rule::palindrome:
      return may_be_palindrome(digits);
    case Rule::between:
      return may_lie_between(size, digits);
    case Rule::pair:
      return each_step(digits,
                       [&c](int a, int b) { return (c.values[a - 1] & digit_bit(b)) != 0; });
    case Rule::nfa:
      return may_accept(size, *c.automaton, digits);
    case Rule::any_of:
      return std::ranges::any_of(c.parts, part_may_hold);
    case Rule::all_of:
      return std::ranges::all_of(c.parts, part_may_hold);
    default:
      throw std::logic_error("a rule was not spelt out");
  }
}

// A region-sum line says that each stretch has the sum of the one before.
Constraint with_stretches(Constraint c, const std::vector<int>& regions) {
  for (Constraint& part : c.parts) part = with_stretches(std::move(part), regions);
  if (c.rule != Rule::region_sum_line) return c;
  std::vector<std::vector<int>> stretches;
  for (std::size_t i = 0; i < c.cells.size(); ++i) {
    if (i == 0 || regions[c.cells[i]] != regions[c.cells[i - 1]]) stretches.emplace_back();
    stretches.back().push_back(c.cells[i]);
  }
  Constraint all{Rule::all_of};
  for (std::size_t i = 1; i < stretches.size(); ++i) {
    Constraint sum{Rule::sum, stretches[i - 1], 0, std::vector<int>(stretches[i - 1].size(), 1)};
    sum.cells.insert(sum.cells.end(), stretches[i].begin(), stretches[i].end());
    sum.values.resize(sum.cells.size(), -1);
    all.parts.push_back(std::move(sum));
  }
  return all;
}

bool is_marked(const Variant& variant, int a, int b, Rule one, Rule other) {
  return std::ranges::any_of(variant.constraints, [&](const Constraint& c) {
    return (c.rule == one || c.rule == other) &&
           std::minmax(c.cells[0], c.cells[1]) == std::minmax(a, b);
  });
}

// Whether a rule of the whole grid speaks of two cells.
bool relates(const Variant& variant, Rule rule, int a, int b) {
  const int size = variant.size();
  const int down = std::abs(a / size - b / size);
  const int across = std::abs(a % size - b % size);
  const Shape boxes = usual_boxes(size);
  switch (rule) {
    case Rule::anti_knight:
      return down * across == 2;
    case Rule::anti_king:
      return down * across == 1;
    case Rule::disjoint_sets:
      return down % boxes.box_rows == 0 && across % boxes.box_columns == 0;
    case Rule::strict_kropki:
      return down + across == 1 && !is_marked(variant, a, b, Rule::white_dot, Rule::black_dot);
    case Rule::strict_xv:
      return down + across == 1 && !is_marked(variant, a, b, Rule::x, Rule::v);
    default:
      return down + across == 1;
  }
}

}  // namespace

Rules::Rules(const Variant& variant) : shape_(variant.shape()), entries_at_(shape_.cells()) {
  const std::vector<int> regions = regions_of(variant);
  std::vector<Rule> global;
  for (const Constraint& c : variant.constraints) {
    if (c.rule == Rule::jigsaw || c.rule == Rule::diagonal) {
      add({Rule::all_different, c.cells}, rule_name(c.rule));
    } else if (c.rule >= Rule::given) {
      add(with_stretches(c, regions), rule_name(c.rule));
    } else if (std::ranges::count(global, c.rule) == 0) {
      global.push_back(c.rule);
      add_global(variant, c.rule);
    }
  }
}

void Rules::add(const Constraint& constraint, std::string_view name) {
  for (const int cell : cells_of(constraint))
    entries_at_[cell].push_back(static_cast<int>(entries_.size()));
  entries_.push_back({constraint, name});
}

void Rules::add_global(const Variant& variant, Rule rule) {
  Constraint pair = pair_constraint(shape_.size(), {}, [rule](int a, int b) {
    if (rule == Rule::strict_xv) return a + b != 5 && a + b != 10;
    if (rule == Rule::strict_kropki && (a == 2 * b || b == 2 * a)) return false;
    return rule == Rule::strict_kropki || rule == Rule::anti_consecutive ? std::abs(a - b) != 1
                                                                         : a != b;
  });
  for (int a = 0; a < shape_.cells(); ++a) {
    for (int b = a + 1; b < shape_.cells(); ++b) {
      if (!relates(variant, rule, a, b)) continue;
      pair.cells = {a, b};
      add(pair, rule_name(rule));
    }
  }
}

const Rules::Entry* Rules::broken(const Grid& grid) const {
  for (const Entry& entry : entries_) {
    if (!may_hold(entry.constraint, grid)) return &entry;
  }
  return nullptr;
}

const Rules::Entry* Rules::broken_at(const Grid& grid, int cell) const {
  for (const int index : entries_at_[cell]) {
    if (!may_hold(entries_[index].constraint, grid)) return &entries_[index];
  }
  return nullptr;
}

std::string Rules::describe(const Entry& entry) const {
  constexpr std::size_t kNamed = 4;
  const std::vector<int> cells = cells_of(entry.constraint);
  std::string text = fmt::format("the {} rule", entry.name);
  for (std::size_t i = 0; i < std::min(cells.size(), kNamed); ++i) {
    text += (i == 0 ? " at " : ", ") + cell_name(shape_, cells[i]);
  }
  return cells.size() > kNamed ? text + ", ..." : text;
}

std::optional<std::string> find_fault(const Variant& variant, const Grid& answer) {
  if (auto fault = find_fault(variant.givens, answer)) return fault;
  if (variant.constraints.empty()) return std::nullopt;
  const Rules rules(variant);
  if (const Rules::Entry* entry = rules.broken(answer))
    return rules.describe(*entry) + " is broken";
  return std::nullopt;
}

}  // namespace puzzlelab::sudoku

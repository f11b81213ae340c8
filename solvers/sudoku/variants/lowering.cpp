#include "solvers/sudoku/variants/lowering.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

#include "core/error.hpp"

namespace puzzlelab::sudoku::variants {
namespace {

Cells each_once(Cells cells) {
  std::erase(cells, kSegmentBreak);
  std::sort(cells.begin(), cells.end());
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

void add_pair(int first, int second, const Relation& partners, RuleSet& rules) {
  if (first != second) return rules.pairs.push_back({first, second, partners});
  Digits with_itself = 0;
  for (int index = 0; index < kMostDigits; ++index) with_itself |= partners[index] & only(index);
  rules.restrictions.push_back({first, with_itself});
}

void add_steps(const Cells& line, const Relation& partners, RuleSet& rules) {
  for (std::size_t at = 1; at < line.size(); ++at)
    add_pair(line[at - 1], line[at], partners, rules);
}

void add_sum(const Cells& cells, const std::vector<int>& weights, int total, RuleSet& rules) {
  Sum sum{{}, {}, total};
  for (const int cell : each_once(cells)) {
    int weight = 0;
    for (std::size_t at = 0; at < cells.size(); ++at) {
      if (cells[at] == cell) weight += weights.empty() ? 1 : weights[at];
    }
    if (weight == 0) continue;
    sum.cells.push_back(cell);
    sum.weights.push_back(weight);
  }
  rules.wide.emplace_back(std::move(sum));
}

void add_choice(std::vector<RuleSet> alternatives, RuleSet& rules) {
  Cells cells;
  for (const RuleSet& alternative : alternatives) {
    for (const int cell : alternative.cells()) cells.push_back(cell);
  }
  rules.wide.emplace_back(Choice{each_once(std::move(cells)), std::move(alternatives)});
}

void add_arrow(const Constraint& arrow, RuleSet& rules) {
  std::vector<int> weights(arrow.cells.size(), 1);
  for (int at = arrow.number - 1, power = 1; at >= 0; --at, power *= 10) {
    weights[at] = -power;
    if (at > 0) rules.restrictions.push_back({arrow.cells[at], first_digits(9)});
  }
  add_sum(arrow.cells, weights, 0, rules);
}

// A state says how many of each digit are still owed, in mixed radix.
std::shared_ptr<const Nfa> counting_nfa(const std::vector<std::pair<int, int>>& owed, int states) {
  Nfa nfa{1, std::vector<bool>(states), std::vector<std::vector<Nfa::Edge>>(states)};
  nfa.accepts.back() = true;
  for (int state = 0; state < states; ++state) {
    Digits others = first_digits(kMostDigits);
    int stride = 1;
    for (const auto& [digit, count] : owed) {
      if (state / stride % (count + 1) < count) {
        nfa.edges[state].push_back({state + stride, only(digit - 1)});
        others &= ~only(digit - 1);
      }
      stride *= count + 1;
    }
    nfa.edges[state].push_back({state, others});
  }
  return std::make_shared<const Nfa>(std::move(nfa));
}

// One automaton counts as many of the digits as keep it small.
void add_contents(const Constraint& contents, RuleSet& rules) {
  constexpr int kManyStates = 16;
  if (contents.values.size() > contents.cells.size()) return add_choice({}, rules);
  std::vector<std::pair<int, int>> owed;
  for (int digit = 1, states = 1; digit <= kMostDigits; ++digit) {
    const auto count = static_cast<int>(std::ranges::count(contents.values, digit));
    if (count > 0) owed.emplace_back(digit, count);
    states *= count + 1;
    if (owed.empty() || (states < kManyStates && digit < kMostDigits)) continue;
    rules.wide.emplace_back(Word{contents.cells, contents.cells, counting_nfa(owed, states)});
    owed.clear();
    states = 1;
  }
}

class Lowering {
 public:
  explicit Lowering(const Variant& variant) : variant_(variant), size_(variant.size()) {}

  void add(const Constraint& c, RuleSet& rules) {
    const auto steps = [&](auto allows) { add_steps(c.cells, relation(allows), rules); };
    switch (c.rule) {
      case Rule::jigsaw:
      case Rule::diagonal:
      case Rule::all_different:
        return rules.all_different.push_back(c.cells);
      case Rule::anti_knight:
        return forbid_moves({{1, -2}, {1, 2}, {2, -1}, {2, 1}}, rules);
      case Rule::anti_king:
        return forbid_moves({{1, -1}, {1, 1}}, rules);
      case Rule::disjoint_sets:
        return add_disjoint_sets(rules);
      case Rule::anti_consecutive:
        return add_sides({}, relation([](int a, int b) { return std::abs(a - b) != 1; }), rules);
      case Rule::strict_kropki:
        return add_sides({Rule::white_dot, Rule::black_dot}, relation([](int a, int b) {
                           return std::abs(a - b) != 1 && a != 2 * b && b != 2 * a;
                         }),
                         rules);
      case Rule::strict_xv:
        return add_sides({Rule::x, Rule::v},
                         relation([](int a, int b) { return a + b != 5 && a + b != 10; }), rules);
      case Rule::given:
        return rules.restrictions.push_back({c.cells[0], static_cast<Digits>(c.number)});
      case Rule::cage:
        rules.all_different.push_back(c.cells);
        [[fallthrough]];
      case Rule::little_killer:
      case Rule::sum:
        return add_sum(c.cells, c.values, c.number, rules);
      case Rule::arrow:
        return add_arrow(c, rules);
      case Rule::region_sum_line:
        return add_equal_stretches(c.cells, rules);
      case Rule::thermo:
        rules.all_different.push_back(c.cells);
        return steps(std::less<>());
      case Rule::white_dot:
        return steps([](int a, int b) { return std::abs(a - b) == 1; });
      case Rule::black_dot:
        return steps([](int a, int b) { return a == 2 * b || b == 2 * a; });
      case Rule::x:
      case Rule::v:
        return steps([&](int a, int b) { return a + b == (c.rule == Rule::x ? 10 : 5); });
      case Rule::whisper:
        return steps([&](int a, int b) { return std::abs(a - b) >= c.number; });
      case Rule::same_values:
        return steps(std::equal_to<>());
      case Rule::pair:
        return steps([&](int a, int b) { return (c.values[a - 1] & digit_bit(b)) != 0; });
      case Rule::palindrome:
        for (std::size_t at = 0; at < c.cells.size() / 2; ++at) {
          add_pair(c.cells[at], c.cells.rbegin()[at], relation(std::equal_to<>()), rules);
        }
        return;
      case Rule::renban:
        return add_renban(c.cells, rules);
      case Rule::sandwich:
        return add_sandwich(c.cells, c.number, rules);
      case Rule::contain_at_least:
        return add_contents(c, rules);
      case Rule::between:
        return add_between(c.cells, rules);
      case Rule::nfa:
        return add_word(c, rules);
      case Rule::all_of:
        for (const Constraint& part : c.parts) add(part, rules);
        return;
      case Rule::any_of:
        std::vector<RuleSet> alternatives(c.parts.size());
        for (std::size_t at = 0; at < c.parts.size(); ++at) add(c.parts[at], alternatives[at]);
        return add_choice(std::move(alternatives), rules);
    }
  }

 private:
  template <class Allows>
  Relation relation(Allows allows) const {
    Relation partners{};
    for (int a = 0; a < size_; ++a) {
      for (int b = 0; b < size_; ++b) partners[a] |= allows(a + 1, b + 1) ? only(b) : 0;
    }
    return partners;
  }

  void hold(std::size_t bytes) {
    if ((bytes_ += bytes) > 256 << 20) {
      throw InputError("the sandwiches and automata would fill more than 256 MiB");
    }
  }

  void forbid_moves(std::initializer_list<std::pair<int, int>> moves, RuleSet& rules) const {
    for (int cell = 0; cell < size_ * size_; ++cell) {
      for (const auto& [down, right] : moves) {
        const int column = cell % size_ + right;
        if (cell / size_ + down >= size_ || column < 0 || column >= size_) continue;
        rules.all_different.push_back({cell, cell + down * size_ + right});
      }
    }
  }

  void add_disjoint_sets(RuleSet& rules) const {
    const Shape boxes = usual_boxes(size_);
    for (int place = 0; place < size_; ++place) {
      Cells& set = rules.all_different.emplace_back();
      for (int box = 0; box < size_; ++box) set.push_back(boxes.cell_of(2 * size_ + box, place));
    }
  }

  // Between all side neighbours but those with one of the marks.
  void add_sides(const std::vector<Rule>& marks, const Relation& partners, RuleSet& rules) const {
    std::vector<bool> marked(2 * size_ * size_);
    for (const Constraint& c : variant_.constraints) {
      if (std::ranges::count(marks, c.rule) == 0) continue;
      const auto [first, second] = std::minmax(c.cells[0], c.cells[1]);
      marked[2 * first + (second == first + 1 ? 0 : 1)] = true;
    }
    for (int cell = 0; cell < size_ * size_; ++cell) {
      if (cell % size_ + 1 < size_ && !marked[2 * cell]) add_pair(cell, cell + 1, partners, rules);
      if (cell / size_ + 1 < size_ && !marked[2 * cell + 1]) {
        add_pair(cell, cell + size_, partners, rules);
      }
    }
  }

  void add_equal_stretches(const Cells& line, RuleSet& rules) const {
    const std::vector<int> regions = regions_of(variant_);
    std::vector<Cells> stretches;
    for (std::size_t at = 0; at < line.size(); ++at) {
      if (at == 0 || regions[line[at]] != regions[line[at - 1]]) stretches.emplace_back();
      stretches.back().push_back(line[at]);
    }
    // The shortest has the tightest bounds to pass on.
    const auto shortest = std::ranges::min_element(stretches, {}, &Cells::size);
    for (Cells& stretch : stretches) {
      if (&stretch == &*shortest) continue;
      std::vector<int> weights(stretch.size(), 1);
      stretch.insert(stretch.end(), shortest->begin(), shortest->end());
      weights.resize(stretch.size(), -1);
      add_sum(stretch, weights, 0, rules);
    }
  }

  void add_renban(const Cells& line, RuleSet& rules) const {
    const int length = static_cast<int>(line.size());
    if (length > size_) return add_choice({}, rules);
    std::vector<Digits> runs;
    for (int low = 0; low + length <= size_; ++low) runs.push_back(first_digits(length) << low);
    rules.all_different.push_back(line);
    rules.wide.emplace_back(any_order(line, runs));
  }

  // A row for each filling, each place for it, and each order of the two ends.
  void add_sandwich(const Cells& line, int total, RuleSet& rules) {
    const Digits ends = only(0) | only(size_ - 1);
    const Digits middle = first_digits(size_) & ~ends;
    Combinations sandwich{line};
    for (int length = 0; length + 2 <= size_; ++length) {
      for (const Digits filling : sets_with_sum(middle, length, total)) {
        for (int start = 1; start + length < size_; ++start) {
          Combinations::Row row{{}, first_digits(size_)};
          std::fill_n(row.allowed.begin(), size_, middle & ~filling);
          std::fill_n(row.allowed.begin() + start, length, filling);
          for (const Digits first : {only(0), only(size_ - 1)}) {
            row.allowed[start - 1] = first;
            row.allowed[start + length] = ends & ~first;
            sandwich.rows.push_back(row);
          }
        }
      }
    }
    hold(sandwich.rows.size() * sizeof(Combinations::Row));
    rules.wide.emplace_back(std::move(sandwich));
  }

  void add_between(const Cells& line, RuleSet& rules) const {
    std::vector<RuleSet> orders(2);
    const Relation rising = relation(std::less<>());
    for (std::size_t at = 1; at + 1 < line.size(); ++at) {
      add_steps({line.front(), line[at], line.back()}, rising, orders[0]);
      add_steps({line.back(), line[at], line.front()}, rising, orders[1]);
    }
    add_choice(std::move(orders), rules);
  }

  void add_word(const Constraint& c, RuleSet& rules) {
    const Automaton& automaton = *c.automaton;
    hold(automaton.moves.size() * c.cells.size());
    std::shared_ptr<const Nfa>& known = nfas_[&automaton];
    if (!known) {
      Nfa nfa{automaton.starts, automaton.accepts, {}};
      nfa.edges.resize(nfa.accepts.size());
      for (const Automaton::Move& move : automaton.moves) {
        std::vector<Nfa::Edge>& edges = nfa.edges[move.from];
        if (edges.empty() || edges.back().to != move.to) edges.push_back({move.to, 0});
        edges.back().digits |= only(move.digit - 1);
      }
      known = std::make_shared<const Nfa>(std::move(nfa));
    }
    const Digits separator = size_ < kMostDigits ? only(size_) : 0;
    rules.wide.emplace_back(Word{each_once(c.cells), c.cells, known, separator});
  }

  const Variant& variant_;
  const int size_;
  std::size_t bytes_ = 0;
  std::map<const Automaton*, std::shared_ptr<const Nfa>> nfas_;
};

}  // namespace

RuleSet lower(const Variant& variant) {
  const Shape shape = variant.shape();
  RuleSet rules;
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (const int digit = variant.givens[cell])
      rules.restrictions.push_back({cell, only(digit - 1)});
  }
  for (int unit = 0; unit < (has_boxes(shape) ? 3 : 2) * shape.size(); ++unit) {
    Cells& cells = rules.all_different.emplace_back(shape.size());
    for (int place = 0; place < shape.size(); ++place) cells[place] = shape.cell_of(unit, place);
  }
  Lowering lowering(variant);
  // A rule of the whole grid counts once, however often it is named.
  std::vector<Rule> global;
  for (const Constraint& constraint : variant.constraints) {
    if (constraint.rule < Rule::given && constraint.cells.empty()) {
      if (std::ranges::count(global, constraint.rule) != 0) continue;
      global.push_back(constraint.rule);
    }
    lowering.add(constraint, rules);
  }
  return rules;
}

}  // namespace puzzlelab::sudoku::variants

// A rule between two cells says that each digit of one needs a partner in the other. A cage or a
// renban line picks its set of digits. Any other rule is an automaton, unrolled along its cells,
// with a variable for each state and each move that lie on an accepting path.
#include "games/sudoku/variants/formula.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <functional>
#include <map>
#include <numeric>
#include <stdexcept>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/sudoku/variants/rules.hpp"

namespace puzzlelab::sudoku {
namespace {

using States = std::vector<std::int64_t>;

struct Machine {
  std::function<States(std::size_t place, std::int64_t state, int digit)> next;
  std::function<bool(std::int64_t state)> accepts;
  States starts = {0};
};

States only_if(bool is_allowed, std::int64_t state) {
  return is_allowed ? States{state} : States();
}

int sum_of_set(std::int64_t set) {
  int sum = 0;
  for (int digit = 1; digit <= kMaxVariantSize; ++digit)
    sum += (set & digit_bit(digit)) != 0 ? digit : 0;
  return sum;
}

// The next number with as many bits set.
unsigned next_as_large(unsigned set) {
  const unsigned carried = set + (set & -set);
  return carried | (set ^ carried) >> (std::countr_zero(set) + 2);
}

class Encoder {
 public:
  explicit Encoder(const Variant& variant) : size_(variant.size()) {
    const Shape shape = variant.shape();
    formula.variables = size_ * shape.cells();
    std::vector<int> choices(size_);
    for (int cell = 0; cell < shape.cells(); ++cell) {
      if (variant.givens[cell] != 0) formula.add({holds(cell, variant.givens[cell])});
      std::iota(choices.begin(), choices.end(), holds(cell, 1));
      exactly_one(choices);
    }
    for (int unit = 0; unit < (has_boxes(shape) ? 3 : 2) * size_; ++unit) {
      for (int digit = 1; digit <= size_; ++digit) {
        for (int place = 0; place < size_; ++place)
          choices[place] = holds(shape.cell_of(unit, place), digit);
        exactly_one(choices);
      }
    }
    const Rules rules(variant);
    for (const Rules::Entry& entry : rules.entries()) encode(entry.constraint);
  }

  Formula formula;

 private:
  int holds(int cell, int digit) const { return cell * size_ + digit; }

  void spend() {
    if (++steps_ <= kMaxFormulaSteps) return;
    throw InputError(
        fmt::format("its rules take more than {} clauses", with_commas(kMaxFormulaSteps)));
  }
  void add(const std::vector<int>& clause) {
    spend();
    formula.add(clause);
  }
  // Within an Or, a rule binds only if its alternative is chosen.
  void require(std::vector<int> clause) {
    if (chosen_ != 0) clause.push_back(-chosen_);
    add(clause);
  }

  void at_most_one(const std::vector<int>& variables) {
    for (std::size_t second = 1; second < variables.size(); ++second) {
      for (std::size_t first = 0; first < second; ++first)
        require({-variables[first], -variables[second]});
    }
  }
  void exactly_one(const std::vector<int>& variables) {
    require(variables);
    at_most_one(variables);
  }

  void all_different(const std::vector<int>& cells) {
    if (std::ssize(cells) > size_) return require({});
    for (int digit = 1; digit <= size_; ++digit) {
      std::vector<int> places;
      places.reserve(cells.size());
      for (const int cell : cells) places.push_back(holds(cell, digit));
      std::ssize(cells) == size_ ? exactly_one(places) : at_most_one(places);
    }
  }

  void relate(int one, int other, const std::function<bool(int, int)>& allows) {
    for (int a = 1; a <= size_; ++a) {
      std::vector<int> forth{-holds(one, a)};
      std::vector<int> back{-holds(other, a)};
      for (int b = 1; b <= size_; ++b) {
        if (allows(a, b)) forth.push_back(holds(other, b));
        if (allows(b, a)) back.push_back(holds(one, b));
      }
      require(forth);
      require(back);
    }
  }
  void relate_along(const std::vector<int>& cells, const std::function<bool(int, int)>& allows) {
    for (std::size_t i = 1; i < cells.size(); ++i) relate(cells[i - 1], cells[i], allows);
  }

  struct Step {
    std::int64_t from;
    int digit;
    std::int64_t to;
  };
  // The clause that a state needs one of some moves.
  using Layer = std::map<std::int64_t, std::vector<int>>;

  void unroll(const std::vector<int>& cells, const Machine& machine) {
    std::vector<std::vector<Step>> steps(cells.size());
    States states = machine.starts;
    for (std::size_t place = 0; place < cells.size(); ++place) {
      const bool is_break = cells[place] == kSegmentBreak;
      for (const std::int64_t from : std::exchange(states, {})) {
        for (int digit = is_break ? size_ + 1 : 1; digit <= size_ + static_cast<int>(is_break);
             ++digit) {
          for (const std::int64_t to : machine.next(place, from, digit)) {
            spend();
            steps[place].push_back({from, digit, states.emplace_back(to)});
          }
        }
      }
      std::ranges::sort(states);
      states.erase(std::unique(states.begin(), states.end()), states.end());
    }
    Layer after;
    for (const std::int64_t state : states) {
      if (machine.accepts(state)) after[state] = {-++formula.variables};
    }
    for (std::size_t place = cells.size(); place-- > 0;)
      after = link(cells[place], steps[place], after);
    std::vector<int> starts;
    for (const auto& [state, clause] : after) starts.push_back(-clause[0]);
    require(starts);
  }

  // Joins the states after a cell to those before it, which it returns.
  Layer link(int cell, const std::vector<Step>& steps, Layer& after) {
    Layer before;
    std::vector<std::vector<int>> by_digit(size_ + 2);
    for (const Step& step : steps) {
      const auto to = after.find(step.to);
      if (to == after.end()) continue;
      std::vector<int>& from = before[step.from];
      if (from.empty()) from = {-++formula.variables};
      const int move = ++formula.variables;
      for (std::vector<int>* clause : {&from, &to->second}) {
        add({-move, -clause->front()});
        clause->push_back(move);
      }
      if (cell != kSegmentBreak) add({-move, holds(cell, step.digit)});
      by_digit[step.digit].push_back(move);
    }
    for (const auto& [state, clause] : after) add(clause);
    for (auto& [state, clause] : before) {
      add(clause);
      clause.resize(1);
    }
    for (int digit = 1; digit <= size_ && cell != kSegmentBreak; ++digit) {
      by_digit[digit].push_back(-holds(cell, digit));
      require(by_digit[digit]);
    }
    return before;
  }

  // With no weights, each is 1.
  void sum(const std::vector<int>& cells, const std::vector<int>& weights, int total) {
    unroll(cells,
           {[&](std::size_t place, std::int64_t sum, int digit) {
              return States{sum + std::int64_t{digit} * (weights.empty() ? 1 : weights[place])};
            },
            [total](std::int64_t sum) { return sum == total; }});
  }

  // A variable for each set of different digits that `accepts`, and for each digit that is used.
  void distinct_set(const std::vector<int>& cells, const std::function<bool(unsigned)>& accepts) {
    all_different(cells);
    if (std::ssize(cells) > size_) return;
    const int used = formula.variables;  // Plus the digit.
    formula.variables += size_;
    const auto as_in = [used](unsigned set, int digit) {
      return (set & digit_bit(digit)) != 0 ? used + digit : -(used + digit);
    };
    std::map<int, std::vector<int>> supports;
    for (int digit = 1; digit <= size_; ++digit) {
      std::vector<int> places{-(used + digit)};
      for (const int cell : cells) {
        add({-places.emplace_back(holds(cell, digit)), used + digit});
      }
      add(places);
      for (const int literal : {used + digit, -(used + digit)}) supports[literal] = {-literal};
    }
    for (unsigned set = (1U << cells.size()) - 1; set >> size_ == 0; set = next_as_large(set)) {
      spend();
      if (!accepts(set)) continue;
      const int whole = ++formula.variables;
      for (int digit = 1; digit <= size_; ++digit) {
        add({-whole, as_in(set, digit)});
        supports[as_in(set, digit)].push_back(whole);
      }
    }
    for (const auto& [literal, clause] : supports) require(clause);
  }

  // A state is 4 times the filling so far, as a set or a sum, plus the ends that have been met.
  void sandwich(const Constraint& c) {
    const bool as_set = size_ <= 9;  // Sets propagate best, but large grids have too many.
    const auto next = [&](std::size_t, std::int64_t state, int digit) {
      const std::int64_t filling = state / 4;
      const int sum = as_set ? sum_of_set(filling) : static_cast<int>(filling);
      const bool is_inside = state % 4 == 1;
      if (digit == 1 || digit == size_)
        return is_inside ? only_if(sum == c.number, 2) : only_if(state == 0, 1);
      if (!is_inside) return States{state};
      if (!as_set) return only_if(sum + digit <= c.number, state + std::int64_t{4} * digit);
      return only_if(sum + digit <= c.number && (filling & digit_bit(digit)) == 0,
                     state + std::int64_t{4} * digit_bit(digit));
    };
    unroll(c.cells, {next, [](std::int64_t state) { return state == 2; }});
  }

  void contain(const Constraint& c) {
    for (int wanted = 1; wanted <= size_; ++wanted) {
      const std::int64_t times = std::ranges::count(c.values, wanted);
      if (times == 0) continue;
      unroll(c.cells, {[=](std::size_t, std::int64_t seen, int digit) {
                         return States{std::min(times, seen + (digit == wanted ? 1 : 0))};
                       },
                       [=](std::int64_t seen) { return seen == times; }});
    }
  }

  void arrow(const Constraint& c) {
    std::vector<int> weights(c.cells.size(), -1);
    for (int place = c.number - 1, power = 1; place >= 0; --place, power *= 10) {
      weights[place] = power;
      for (int digit = 10; digit <= size_ && place > 0; ++digit)
        require({-holds(c.cells[place], digit)});
    }
    sum(c.cells, weights, 0);
  }

  // The ends are read first, and stay as the state.
  void between(std::vector<int> cells) {
    if (cells.size() < 3) return;
    std::swap(cells[1], cells.back());
    unroll(cells, {[](std::size_t place, std::int64_t ends, int digit) {
                     return place < 2
                                ? States{ends * 32 + digit}
                                : only_if((digit - ends / 32) * (digit - ends % 32) < 0, ends);
                   },
                   [](std::int64_t) { return true; }});
  }

  void automaton(const Constraint& c) {
    const Automaton& nfa = *c.automaton;
    States starts(nfa.starts);
    std::iota(starts.begin(), starts.end(), 0);
    const auto next = [&nfa](std::size_t, std::int64_t state, int digit) {
      States targets;
      auto move = std::ranges::lower_bound(nfa.moves, state, {}, &Automaton::Move::from);
      for (; move != nfa.moves.end() && move->from == state; ++move) {
        if (move->digit == digit) targets.push_back(move->to);
      }
      return targets;
    };
    unroll(c.cells,
           {next, [&nfa](std::int64_t state) { return bool{nfa.accepts[state]}; }, starts});
  }

  void any_of(const Constraint& c) {
    const int outer = chosen_;
    std::vector<int> choices;
    for (const Constraint& part : c.parts) {
      chosen_ = choices.emplace_back(++formula.variables);
      encode(part);
    }
    chosen_ = outer;
    require(choices);
  }

  void encode(const Constraint& c) {
    const std::vector<int>& cells = c.cells;
    switch (c.rule) {
      case Rule::given:
        for (int digit = 1; digit <= size_; ++digit) {
          if ((c.number & digit_bit(digit)) == 0) require({-holds(cells[0], digit)});
        }
        return;
      case Rule::cage:
        return distinct_set(cells, [&c](unsigned set) { return sum_of_set(set) == c.number; });
      case Rule::all_different:
        return all_different(cells);
      case Rule::thermo:
        return relate_along(cells, std::less());
      case Rule::same_values:
        return relate_along(cells, std::equal_to());
      case Rule::white_dot:
        return relate_along(cells, [](int a, int b) { return std::abs(a - b) == 1; });
      case Rule::black_dot:
        return relate_along(cells,
                            [](int a, int b) { return std::max(a, b) == 2 * std::min(a, b); });
      case Rule::x:
        return relate_along(cells, [](int a, int b) { return a + b == 10; });
      case Rule::v:
        return relate_along(cells, [](int a, int b) { return a + b == 5; });
      case Rule::whisper:
        return relate_along(cells, [&c](int a, int b) { return std::abs(a - b) >= c.number; });
      case Rule::pair:
        return relate_along(cells,
                            [&c](int a, int b) { return (c.values[a - 1] & digit_bit(b)) != 0; });
      case Rule::palindrome:
        for (std::size_t i = 0; i < cells.size() / 2; ++i)
          relate(cells[i], cells[cells.size() - 1 - i], std::equal_to());
        return;
      case Rule::little_killer:
      case Rule::sum:
        return sum(cells, c.values, c.number);
      case Rule::renban:
        return distinct_set(cells, [](unsigned set) {
          return std::has_single_bit((set >> std::countr_zero(set)) + 1);
        });
      case Rule::sandwich:
        return sandwich(c);
      case Rule::contain_at_least:
        return contain(c);
      case Rule::arrow:
        return arrow(c);
      case Rule::between:
        return between(cells);
      case Rule::nfa:
        return automaton(c);
      case Rule::any_of:
        return any_of(c);
      case Rule::all_of:
        for (const Constraint& part : c.parts) encode(part);
        return;
      default:
        throw std::logic_error("a rule was not spelt out");
    }
  }

  int size_;
  int chosen_ = 0;
  std::size_t steps_ = 0;
};

}  // namespace

Formula formula_of(const Variant& variant) { return std::move(Encoder(variant).formula); }

}  // namespace puzzlelab::sudoku

#include <algorithm>
#include <bit>
#include <map>

#include "games/sudoku/variants/iss.hpp"
#include "games/sudoku/variants/symmetry.hpp"

namespace puzzlelab::sudoku {
namespace {

void sort_constraints(int size, std::vector<Constraint>& constraints);

void turn_round_if_less(Constraint& c) {
  const std::vector<int> back(c.cells.rbegin(), c.cells.rend());
  if (back >= c.cells) return;
  c.cells = back;
  if (c.rule != Rule::pair) return;
  const std::vector<int> table = c.values;
  c = pair_constraint(static_cast<int>(table.size()), back,
                      [&](int a, int b) { return (table[b - 1] & digit_bit(a)) != 0; });
}

void respell_constraint(int size, Constraint& c) {
  switch (c.rule) {
    case Rule::diagonal:
      c = diagonal_constraint(size, std::ranges::count(c.cells, 0) > 0 ? -1 : 1);
      break;
    case Rule::contain_at_least:
      std::ranges::sort(c.values);
      [[fallthrough]];
    case Rule::jigsaw:
    case Rule::cage:
    case Rule::all_different:
    case Rule::same_values:
      std::ranges::sort(c.cells);
      break;
    case Rule::sum: {
      std::map<int, int> weights;
      for (std::size_t i = 0; i < c.cells.size(); ++i) weights[c.cells[i]] = c.values[i];
      if (weights.size() < c.cells.size()) break;
      const int sign = weights.begin()->second < 0 ? -1 : 1;
      c = {Rule::sum, {}, sign * c.number};
      for (const auto& [cell, weight] : weights) {
        c.cells.push_back(cell);
        c.values.push_back(sign * weight);
      }
      break;
    }
    case Rule::thermo:
    case Rule::arrow:
    case Rule::nfa:
      break;
    default:
      turn_round_if_less(c);
  }
  sort_constraints(size, c.parts);
}

void sort_constraints(int size, std::vector<Constraint>& constraints) {
  std::map<std::string, Constraint> by_text;
  for (Constraint& c : constraints) {
    respell_constraint(size, c);
    std::string text = constraint_text(size, c);
    by_text.emplace(std::move(text), std::move(c));
  }
  constraints.clear();
  for (auto& [text, c] : by_text) constraints.push_back(std::move(c));
}

}  // namespace

std::vector<int> candidates_of(const Variant& variant) {
  std::vector<int> sets;
  for (const int digit : variant.givens.digits())
    sets.push_back(static_cast<int>(digit == 0 ? all_digits(variant.shape()) : digit_bit(digit)));
  for (const Constraint& c : variant.constraints) {
    if (c.rule == Rule::given) sets[c.cells[0]] &= c.number;
  }
  return sets;
}

Variant normal_form(Variant variant) {
  const std::vector<int> candidates = candidates_of(variant);
  const std::vector<int> regions = regions_of(variant);
  const bool had_boxes = has_boxes(variant.shape());
  std::erase_if(variant.constraints, [&](const Constraint& c) {
    return c.rule == Rule::given || (c.rule == Rule::jigsaw && !had_boxes);
  });
  if (!had_boxes) set_regions(variant, regions);
  for (int cell = 0; cell < std::ssize(candidates); ++cell) {
    const auto set = static_cast<DigitSet>(candidates[cell]);
    variant.givens[cell] =
        std::has_single_bit(set) ? static_cast<std::uint8_t>(std::bit_width(set)) : 0;
    if (variant.givens[cell] == 0 && set != all_digits(variant.shape()))
      variant.constraints.push_back({Rule::given, {cell}, candidates[cell]});
  }
  for (std::size_t i = 0; i < variant.constraints.size(); ++i) {
    while (variant.constraints[i].rule == Rule::pair && variant.constraints[i].cells.size() > 2) {
      std::vector<int>& cells = variant.constraints[i].cells;
      Constraint last{Rule::pair, {cells.end() - 2, cells.end()}, 0, variant.constraints[i].values};
      cells.pop_back();
      variant.constraints.push_back(std::move(last));
    }
  }
  sort_constraints(variant.size(), variant.constraints);
  return variant;
}

}  // namespace puzzlelab::sudoku

#include "games/sudoku/variants/symmetry.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "games/sudoku/variants/iss.hpp"

namespace puzzlelab::sudoku {
namespace {

using Mapping = std::vector<int>;  // Where each line, cell or digit goes; digits count from 1.

Mapping identity_mapping(int count) {
  Mapping mapping(count);
  std::iota(mapping.begin(), mapping.end(), 0);
  return mapping;
}

int mapped_set(int set, const Mapping& digits) {
  int image = 0;
  for (std::size_t digit = 1; digit < digits.size(); ++digit)
    image |= (set >> (digit - 1) & 1) << (digits[digit] - 1);
  return image;
}

bool ignores_values(const Constraint& c) {
  constexpr std::array kBlind{Rule::jigsaw,      Rule::diagonal,      Rule::anti_knight,
                              Rule::anti_king,   Rule::disjoint_sets, Rule::all_different,
                              Rule::same_values, Rule::palindrome,    Rule::any_of,
                              Rule::all_of};
  return std::ranges::count(kBlind, c.rule) > 0 && std::ranges::all_of(c.parts, ignores_values);
}

bool takes_any_digits(const Variant& variant) {
  return std::ranges::all_of(variant.constraints, [](const Constraint& c) {
    return c.rule == Rule::given || ignores_values(c);
  });
}

// Makes it the rule for the digits counted backwards, if ISS has that under the same name.
bool count_backwards(int size, Constraint& c, const Mapping& digits) {
  const int top = size + 1;
  switch (c.rule) {
    case Rule::strict_kropki:
    case Rule::strict_xv:
    case Rule::black_dot:
    case Rule::sandwich:
    case Rule::arrow:
    case Rule::region_sum_line:
    case Rule::nfa:
      return false;
    case Rule::x:
      return top == 10;
    case Rule::v:
      return top == 5;
    case Rule::thermo:
      std::ranges::reverse(c.cells);
      return true;
    case Rule::cage:
    case Rule::little_killer:
      c.number = top * static_cast<int>(c.cells.size()) - c.number;
      return c.number > 0 && c.number < top * std::ssize(c.cells);
    case Rule::sum:
      c.number = top * std::accumulate(c.values.begin(), c.values.end(), 0) - c.number;
      return std::abs(c.number) <= 100'000;
    case Rule::contain_at_least:
      for (int& digit : c.values) digit = digits[digit];
      return true;
    case Rule::pair:
      std::ranges::reverse(c.values);
      for (int& set : c.values) set = mapped_set(set, digits);
      return true;
    default:
      return std::ranges::all_of(
          c.parts, [&](Constraint& part) { return count_backwards(size, part, digits); });
  }
}

// Whether the image can be written: the digits of a bulb go in reading order.
bool move_constraint(Constraint& c, const Mapping& cells, const Mapping& digits) {
  for (int& cell : c.cells) cell = cell == kSegmentBreak ? cell : cells[cell];
  if (c.rule == Rule::given) c.number = mapped_set(c.number, digits);
  return (c.rule != Rule::arrow || std::is_sorted(c.cells.begin(), c.cells.begin() + c.number)) &&
         std::ranges::all_of(
             c.parts, [&](Constraint& part) { return move_constraint(part, cells, digits); });
}

Grid moved_grid(const Grid& grid, const Mapping& cells, const Mapping& digits) {
  Grid image(grid.shape());
  for (int cell = 0; cell < grid.shape().cells(); ++cell)
    image[cells[cell]] = static_cast<std::uint8_t>(digits[grid[cell]]);
  return image;
}

// Unless the variant takes any digits, `digits` keeps them all or turns them round.
std::optional<Variant> image_of(const Variant& variant, const Mapping& cells,
                                const Mapping& digits) {
  Variant image{moved_grid(variant.givens, cells, digits), variant.constraints, variant.ignored};
  const bool is_backwards = digits[1] != 1 && !takes_any_digits(variant);
  for (Constraint& c : image.constraints) {
    if (!move_constraint(c, cells, digits) ||
        (is_backwards && !count_backwards(variant.size(), c, digits)))
      return std::nullopt;
  }
  return normal_form(std::move(image));
}

// The orders of lines that keep the bands, and keep opposite lines opposite.
std::vector<Mapping> centred_line_orders(int size, int band) {
  std::vector<Mapping> orders;
  Mapping half = identity_mapping(size / 2);
  do {
    for (int flips = 0; flips < 1 << half.size(); ++flips) {
      Mapping lines = identity_mapping(size);
      for (int line = 0; line < size / 2; ++line) {
        lines[line] = (flips >> line & 1) == 1 ? size - 1 - half[line] : half[line];
        lines[size - 1 - line] = size - 1 - lines[line];
      }
      bool keeps_bands = true;
      for (int line = 0; line < size; ++line)
        keeps_bands &= lines[line] / band == lines[line - line % band] / band;
      if (keeps_bands) orders.push_back(lines);
    }
  } while (std::next_permutation(half.begin(), half.end()));
  return orders;
}

std::vector<Mapping> cell_mappings(const Variant& variant) {
  const int size = variant.size();
  const Shape boxes = usual_boxes(size);
  const bool is_square = boxes.box_rows == boxes.box_columns;
  const bool transposes =
      is_square || (!has_boxes(variant.shape()) && !variant.has(Rule::disjoint_sets));
  const bool is_diagonal =
      is_square && size <= 9 && std::ranges::all_of(variant.constraints, [](const Constraint& c) {
        return c.rule == Rule::diagonal;
      });
  std::vector<Mapping> mappings;
  for (const Mapping& lines : is_diagonal ? centred_line_orders(size, boxes.box_rows)
                                          : std::vector<Mapping>{identity_mapping(size)}) {
    for (int turn = 0; turn < (transposes ? 8 : 4); ++turn) {
      Mapping& cells = mappings.emplace_back();
      for (int cell = 0; cell < size * size; ++cell) {
        const int row = (turn & 1) == 0 ? lines[cell / size] : size - 1 - lines[cell / size];
        const int column = (turn & 2) == 0 ? lines[cell % size] : size - 1 - lines[cell % size];
        cells.push_back(turn < 4 ? row * size + column : column * size + row);
      }
    }
  }
  return mappings;
}

Mapping backwards_digits(int size) {
  Mapping digits = identity_mapping(size + 1);
  std::reverse(digits.begin() + 1, digits.end());
  return digits;
}

// Digits are named in the order of the cells that may hold them. Two that tie can be swapped.
Mapping digits_by_place(const std::vector<int>& candidates, const Mapping& cells, int size) {
  std::vector<std::pair<std::string, int>> places;
  for (int digit = 1; digit <= size; ++digit) {
    std::string& barred = places.emplace_back(std::string(cells.size(), '0'), digit).first;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
      if ((candidates[cell] & digit_bit(digit)) == 0) barred[cells[cell]] = '1';
    }
  }
  std::ranges::sort(places);
  Mapping digits(size + 1);
  for (int rank = 0; rank < size; ++rank) digits[places[rank].second] = rank + 1;
  return digits;
}

// It keeps every candidate set, so that even cells stay even.
Mapping random_digits(const Variant& variant, Random& random) {
  std::map<std::vector<bool>, std::vector<int>> alike;
  for (int digit = 1; digit <= variant.size(); ++digit) {
    std::vector<bool> sets;
    for (const Constraint& c : variant.constraints)
      sets.push_back(c.rule == Rule::given && (c.number & digit_bit(digit)) != 0);
    alike[sets].push_back(digit);
  }
  Mapping digits(variant.size() + 1);
  for (const auto& [sets, group] : alike) {
    std::vector<int> shuffled = group;
    random.shuffle(std::span(shuffled));
    for (std::size_t i = 0; i < group.size(); ++i) digits[group[i]] = shuffled[i];
  }
  return digits;
}

}  // namespace

std::string canonical_text(const Variant& given) {
  const Variant variant = normal_form(given);
  const int size = variant.size();
  const std::vector<int> candidates = candidates_of(variant);
  std::string least;
  for (const Mapping& cells : cell_mappings(variant)) {
    for (const Mapping& digits :
         takes_any_digits(variant)
             ? std::vector<Mapping>{digits_by_place(candidates, cells, size)}
             : std::vector{identity_mapping(size + 1), backwards_digits(size)}) {
      const std::optional<Variant> image = image_of(variant, cells, digits);
      if (!image) continue;
      std::string text = iss_text(*image);
      if (least.empty() || text < least) least = std::move(text);
    }
  }
  return least;
}

Variant random_copy(const Variant& given, Grid& solution, Random& random) {
  const Variant variant = normal_form(given);
  const std::vector<Mapping> mappings = cell_mappings(variant);
  for (;;) {  // The identity always has an image.
    const Mapping& cells = mappings[random.below(mappings.size())];
    const Mapping digits = takes_any_digits(variant) ? random_digits(variant, random)
                           : random.below(2) == 1    ? backwards_digits(variant.size())
                                                     : identity_mapping(variant.size() + 1);
    if (std::optional<Variant> image = image_of(variant, cells, digits)) {
      solution = moved_grid(solution, cells, digits);
      return *std::move(image);
    }
  }
}

}  // namespace puzzlelab::sudoku

#include "games/sudoku/variants/variant.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cstdlib>
#include <map>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"

namespace puzzlelab::sudoku {
namespace {

void require_cells(const Variant& variant, const Constraint& constraint) {
  const Rule rule = constraint.rule;
  const std::vector<int>& cells = constraint.cells;
  const auto refuse = [rule](const std::string& cause) {
    throw InputError(fmt::format("{} {}", rule_name(rule), cause));
  };
  std::bitset<kMaxCells> seen;
  for (const int cell : cells) {
    if (rule >= Rule::sum) break;
    if (seen[cell]) refuse("repeats the cell " + cell_name(variant.shape(), cell));
    seen[cell] = true;
  }
  if (cells.empty() && rule >= Rule::given && rule < Rule::any_of) refuse("has no cells");
  if (rule >= Rule::white_dot && rule <= Rule::v &&
      (cells.size() != 2 || !are_side_neighbours(variant.size(), cells[0], cells[1]))) {
    refuse(fmt::format("at {} is not between two cells that share a side",
                       cell_name(variant.shape(), cells[0])));
  }
  if (rule == Rule::arrow && std::ssize(cells) <= constraint.number) {
    refuse(fmt::format("at {} has a bulb but no line", cell_name(variant.shape(), cells[0])));
  }
  if (rule == Rule::region_sum_line) {
    const std::vector<int> regions = regions_of(variant);
    for (const int cell : cells) {
      if (regions[cell] >= 0) continue;
      refuse(fmt::format("crosses {}, which is in no region", cell_name(variant.shape(), cell)));
    }
  }
  for (const Constraint& part : constraint.parts) {
    if (part.rule < Rule::given) refuse(fmt::format("cannot hold {}", rule_name(part.rule)));
    require_cells(variant, part);
  }
}

bool needs_regions(const Constraint& constraint) {
  return constraint.rule == Rule::region_sum_line ||
         std::ranges::any_of(constraint.parts, needs_regions);
}

}  // namespace

Shape usual_boxes(int size) {
  int rows = 1;
  for (int tried = 2; tried * tried <= size; ++tried) {
    if (size % tried == 0) rows = tried;
  }
  return {rows, size / rows};
}

bool Variant::has(Rule rule) const {
  return std::ranges::any_of(constraints, [rule](const Constraint& c) { return c.rule == rule; });
}

std::vector<int> regions_of(const Variant& variant) {
  const Shape shape = variant.shape();
  std::vector<int> regions(shape.cells(), -1);
  if (has_boxes(shape)) {
    for (int cell = 0; cell < shape.cells(); ++cell) regions[cell] = shape.box_of(cell);
    return regions;
  }
  int count = 0;
  for (const Constraint& constraint : variant.constraints) {
    if (constraint.rule != Rule::jigsaw) continue;
    for (const int cell : constraint.cells) regions[cell] = count;
    ++count;
  }
  return regions;
}

void set_regions(Variant& variant, const std::vector<int>& labels) {
  const Shape usual = usual_boxes(variant.size());
  std::map<int, std::vector<int>> regions;
  for (int cell = 0; cell < usual.cells(); ++cell) {
    if (labels[cell] >= 0) regions[labels[cell]].push_back(cell);
  }
  const auto is_box = [usual](const auto& region) {
    const auto in_first_box = [&](int cell) {
      return usual.box_of(cell) == usual.box_of(region.second[0]);
    };
    return std::ssize(region.second) == usual.size() &&
           std::ranges::all_of(region.second, in_first_box);
  };
  // The "boxes" of a prime size are its rows, and do not count as regions.
  const bool are_boxes =
      std::ssize(regions) == usual.size() && std::ranges::all_of(regions, is_box) &&
      (has_boxes(usual) || std::ranges::none_of(variant.constraints, needs_regions));
  Grid givens(are_boxes ? usual : without_boxes(usual.size()));
  std::ranges::copy(variant.givens.digits(), givens.digits().begin());
  variant.givens = givens;
  if (are_boxes) return;
  for (auto& [label, cells] : regions)
    variant.constraints.push_back({Rule::jigsaw, std::move(cells)});
}

void add_constraint(Variant& variant, Constraint constraint) {
  const auto set = static_cast<DigitSet>(constraint.number);
  if (constraint.rule == Rule::given && std::has_single_bit(set)) {
    std::uint8_t& given = variant.givens[constraint.cells[0]];
    if (given == 0) given = static_cast<std::uint8_t>(std::bit_width(set));
    if (digit_bit(given) == set) return;
  }
  variant.constraints.push_back(std::move(constraint));
}

std::vector<int> cells_of(const Constraint& constraint) {
  std::vector<int> cells;
  std::bitset<kMaxCells> seen;
  const auto add = [&](const std::vector<int>& more) {
    for (const int cell : more) {
      if (cell == kSegmentBreak || seen[cell]) continue;
      seen[cell] = true;
      cells.push_back(cell);
    }
  };
  add(constraint.cells);
  for (const Constraint& part : constraint.parts) add(cells_of(part));
  return cells;
}

std::vector<int> cells_from(int size, int row, int column, int down, int right) {
  std::vector<int> cells;
  for (; row >= 0 && row < size && column >= 0 && column < size; row += down, column += right) {
    cells.push_back(row * size + column);
  }
  return cells;
}

Constraint diagonal_constraint(int size, int direction) {
  return {Rule::diagonal, cells_from(size, direction > 0 ? size - 1 : 0, 0, -direction, 1),
          direction};
}

bool are_side_neighbours(int size, int a, int b) {
  return std::abs(a / size - b / size) + std::abs(a % size - b % size) == 1;
}

std::string_view rule_name(Rule rule) {
  static constexpr auto kNames = std::to_array<std::string_view>({"Jigsaw",
                                                                  "Diagonal",
                                                                  "AntiKnight",
                                                                  "AntiKing",
                                                                  "AntiConsecutive",
                                                                  "DisjointSets",
                                                                  "StrictKropki",
                                                                  "StrictXV",
                                                                  "Given",
                                                                  "Cage",
                                                                  "AllDifferent",
                                                                  "Thermo",
                                                                  "Renban",
                                                                  "RegionSumLine",
                                                                  "WhiteDot",
                                                                  "BlackDot",
                                                                  "X",
                                                                  "V",
                                                                  "Sandwich",
                                                                  "LittleKiller",
                                                                  "ContainAtLeast",
                                                                  "SameValues",
                                                                  "Sum",
                                                                  "Arrow",
                                                                  "Whisper",
                                                                  "Palindrome",
                                                                  "Between",
                                                                  "Pair",
                                                                  "NFA",
                                                                  "Or",
                                                                  "And"});
  static_assert(kNames.size() == static_cast<std::size_t>(Rule::all_of) + 1);
  return kNames[static_cast<std::size_t>(rule)];
}

void require_well_formed(const Variant& variant) {
  const Shape shape = variant.shape();
  if (variant.has(Rule::disjoint_sets) && !has_boxes(usual_boxes(shape.size()))) {
    throw InputError(fmt::format("DisjointSets needs boxes, and {} has none", size_name(shape)));
  }
  std::bitset<kMaxCells> in_region;
  for (const Constraint& constraint : variant.constraints) {
    require_cells(variant, constraint);
    if (constraint.rule != Rule::jigsaw) continue;
    if (std::ssize(constraint.cells) != shape.size()) {
      throw InputError(fmt::format("the region at {} has {}, not {}",
                                   cell_name(shape, constraint.cells[0]),
                                   count_of(constraint.cells.size(), "cell"), shape.size()));
    }
    for (const int cell : constraint.cells) {
      if (in_region[cell]) throw InputError(cell_name(shape, cell) + " is in two jigsaw regions");
      in_region[cell] = true;
    }
  }
}

}  // namespace puzzlelab::sudoku

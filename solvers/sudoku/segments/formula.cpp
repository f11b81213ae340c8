#include "solvers/sudoku/segments/formula.hpp"

#include <bit>

namespace puzzlelab::sudoku::segments {
namespace {

constexpr int kLongestSide = 8;        // Of a box, which may be 2x8.
constexpr int kMostSegments = 8 * 16;  // Of rows, or of columns.

// The literals of one digit in a segment, a line or a box.
struct FewLiterals {
  Lit literals[kLongestSide];
  std::uint16_t size;

  void add(Lit literal) { literals[size++] = literal; }
  std::span<const Lit> all() const { return {literals, size}; }
};

}  // namespace

void Formula::assign(const Singles& singles) {
  const Shape shape = singles.grid().shape();
  const int size = shape.size();
  const std::size_t most = singles.open_cells().size();
  options_.clear();
  members_.clear();
  starts_.assign(1, 0);
  places_.resize(most * size);
  std::array<std::size_t, kMaxSize> counts{};
  for (const Singles::OpenCell& open : singles.open_cells()) {
    const int row = open.units[0];
    const int column = open.units[1] - size;
    const int box = open.units[2] - 2 * size;
    const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
    Place place{0,
                byte(box),
                {byte(row), byte(column)},
                {byte(box % shape.box_rows), byte(box / shape.box_rows)}};
    for (DigitSet left = open.digits; left != 0; left &= left - 1) {
      const int bit = std::countr_zero(left);
      place.literal = is_true(static_cast<int>(options_.size()));
      options_.push_back({open.cell, byte(bit + 1)});
      members_.push_back(place.literal);
      places_[bit * most + counts[bit]++] = place;
    }
    starts_.push_back(static_cast<int>(members_.size()));
  }
  variables_ = static_cast<int>(options_.size());
  for (int bit = 0; bit < size; ++bit) add_digit({places_.data() + bit * most, counts[bit]}, size);
  starts_.resize(starts_.size() + kSpareGroups, static_cast<int>(members_.size()));
  members_.resize(members_.size() + kCopiedAtOnce);
}

void Formula::add_digit(std::span<const Place> places, int size) {
  // Each of these is for the rows, and then for the columns.
  FewLiterals segments[2][kMostSegments]{};
  std::uint8_t box_of[2][kMostSegments];
  std::uint32_t crossings[2][kMaxSize]{};
  std::uint32_t has_wide_segment[2]{};  // A bit for each box.
  for (const Place& place : places) {
    for (const int way : {0, 1}) {
      const int segment = size * place.crossing[way] + place.line[way];
      has_wide_segment[way] |= (segments[way][segment].size != 0) << place.box;
      segments[way][segment].add(place.literal);
      box_of[way][segment] = place.box;
      crossings[way][place.line[way]] |= 1U << place.crossing[way];
    }
  }
  // A box's group of plain options says nothing that its other group does not.
  const std::uint32_t has_group[2] = {has_wide_segment[0] | ~has_wide_segment[1],
                                      has_wide_segment[1]};
  // An option that would be in five groups gets a segment to itself.
  std::uint32_t alone[kMaxSize]{};
  for (const Place& place : places) {
    const bool is_alone = segments[0][size * place.crossing[0] + place.line[0]].size == 1;
    alone[place.line[1]] |= (is_alone & (has_group[0] & has_group[1]) >> place.box)
                            << place.crossing[1];
  }

  for (const int way : {0, 1}) {
    FewLiterals boxes[kMaxSize]{};
    for (int line = 0; line < size; ++line) {
      FewLiterals in_line{};
      for (std::uint32_t left = crossings[way][line]; left != 0; left &= left - 1) {
        const int segment = size * std::countr_zero(left) + line;
        Lit literal = segments[way][segment].literals[0];
        if (segments[way][segment].size > 1 || (way == 1 && (alone[line] & left & -left) != 0)) {
          literal = is_true(variables_++);
          members_.push_back(opposite(literal));
          add_group(segments[way][segment].all());
        }
        in_line.add(literal);
        boxes[box_of[way][segment]].add(literal);
      }
      add_group(in_line.all());
    }
    for (int box = 0; box < size; ++box) {
      if (has_group[way] >> box & 1) add_group(boxes[box].all());
    }
  }
}

// A unit that holds the digit has no group for it.
void Formula::add_group(std::span<const Lit> literals) {
  if (literals.empty()) return;
  for (const Lit literal : literals) members_.push_back(literal);
  starts_.push_back(static_cast<int>(members_.size()));
}

}  // namespace puzzlelab::sudoku::segments

#include "generators/sudoku/variants/regions.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace puzzlelab::sudoku {
namespace {

constexpr int kLargestCage = 5;

// A region with no more than this of its box does not look like one.
int most_of_a_box(int size) { return size * 3 / 5; }

template <class Visit>
void for_each_beside(int size, int cell, Visit visit) {
  if (cell >= size) visit(cell - size);
  if (cell % size > 0) visit(cell - 1);
  if (cell % size + 1 < size) visit(cell + 1);
  if (cell + size < size * size) visit(cell + size);
}

bool is_whole_region(const std::vector<int>& regions, int size, int first) {
  std::array<int, kMaxVariantSize> reached{first};
  int count = 1;
  for (int at = 0; at < count; ++at) {
    for_each_beside(size, reached[at], [&](int cell) {
      if (regions[cell] == regions[first] &&
          std::count(&reached[0], &reached[0] + count, cell) == 0) {
        reached[count++] = cell;
      }
    });
  }
  return count == size;
}

int walls_around(const std::vector<int>& regions, int size, int cell) {
  int walls = 0;
  for_each_beside(size, cell, [&](int other) { walls += regions[other] != regions[cell] ? 1 : 0; });
  return walls;
}

DigitSet digits_in(const std::vector<int>& cells, const Grid& solution) {
  DigitSet digits = 0;
  for (const int cell : cells) digits |= digit_bit(solution[cell]);
  return digits;
}

}  // namespace

std::vector<int> shuffled_cells(int size, Random& random) {
  std::vector<int> cells(size * size);
  std::iota(cells.begin(), cells.end(), 0);
  random.shuffle(cells);
  return cells;
}

void bend_regions(std::vector<int>& regions, Shape start, const Grid& solution, Random& random) {
  const int size = start.size();
  std::vector<int> holder(size * size);  // For each region and digit, the cell.
  std::vector<int> home(size * size);
  std::vector<int> kept(size);  // For each region, the cells that it has of its box.
  const auto slot = [&](int region, int cell) -> int& {
    return holder[region * size + solution[cell] - 1];
  };
  for (int cell = 0; cell < size * size; ++cell) {
    slot(regions[cell], cell) = cell;
    home[cell] = start.box_of(cell);
    kept[home[cell]] += regions[cell] == home[cell] ? 1 : 0;
  }
  const auto trade = [&](int cell, int twin) {
    for (const int one : {cell, twin}) kept[home[one]] -= regions[one] == home[one] ? 1 : 0;
    std::swap(regions[cell], regions[twin]);
    for (const int one : {cell, twin}) kept[home[one]] += regions[one] == home[one] ? 1 : 0;
  };
  for (int tries = 4 * size * size; tries > 0; --tries) {
    const auto cell = static_cast<int>(random.below(regions.size()));
    const int beside = cell + std::array{-size, -1, 1, size}[random.below(4)];
    if (beside < 0 || beside >= size * size || regions[beside] == regions[cell]) continue;
    const int twin = slot(regions[beside], cell);
    // Without the walls the regions would end as thin snakes, and without the rest as boxes.
    const auto ugliness = [&] {
      int sum = 0;
      for (const int one : {cell, twin}) {
        sum += walls_around(regions, size, one) +
               4 * std::max(0, kept[regions[one]] - most_of_a_box(size));
      }
      return sum;
    };
    const int before = ugliness();
    trade(cell, twin);
    if ((ugliness() <= before || random.below(4) == 0) && is_whole_region(regions, size, cell) &&
        is_whole_region(regions, size, twin)) {
      std::swap(slot(regions[cell], cell), slot(regions[twin], cell));
    } else {
      trade(cell, twin);
    }
  }
}

bool has_left_boxes(const std::vector<int>& regions, Shape start) {
  for (int unit = 0; unit < 2 * start.size(); ++unit) {
    int alike = 0;
    for (int place = 0; place < start.size(); ++place) {
      alike += regions[start.cell_of(unit, place)] == regions[start.cell_of(unit, 0)] ? 1 : 0;
    }
    if (alike == start.size()) return false;
  }
  std::vector<int> kept(start.size());
  for (int cell = 0; cell < start.cells(); ++cell) {
    kept[regions[cell]] += regions[cell] == start.box_of(cell) ? 1 : 0;
  }
  return std::ranges::max(kept) < start.size() &&
         std::accumulate(kept.begin(), kept.end(), 0) <=
             start.size() * (most_of_a_box(start.size()) + 1);
}

std::vector<int> grow_cage(int first, const std::vector<bool>& taken, const Grid& solution,
                           Random& random) {
  constexpr std::array kSizes{2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, kLargestCage};
  const int size = solution.shape().size();
  const int wanted = std::min(kSizes[random.below(kSizes.size())], size - 1);
  std::vector<int> cage{first};
  while (std::ssize(cage) < wanted) {
    const DigitSet used = digits_in(cage, solution);
    std::vector<int> next;
    for (const int cell : cage) {
      for_each_beside(size, cell, [&](int other) {
        if (!taken[other] && (used & digit_bit(solution[other])) == 0) next.push_back(other);
      });
    }
    if (next.empty()) break;
    cage.push_back(next[random.below(next.size())]);
  }
  return cage;
}

Constraint cage_of(std::vector<int> cells, const Grid& solution) {
  std::sort(cells.begin(), cells.end());
  int total = 0;
  for (const int cell : cells) total += solution[cell];
  return {Rule::cage, std::move(cells), total};
}

Cages::Cages(const Grid& solution, Random& random)
    : solution_(solution), random_(random), size_(solution.shape().size()) {
  cover();
}

void Cages::redraw_around(int cell) {
  remove_around(cell);
  cover();
}

void Cages::add_to(Variant& variant) const {
  const std::ptrdiff_t first = std::ssize(variant.constraints);
  for (const std::vector<int>& cage : cages_)
    variant.constraints.push_back(cage_of(cage, solution_));
  std::sort(variant.constraints.begin() + first, variant.constraints.end(),
            [](const Constraint& a, const Constraint& b) { return a.cells[0] < b.cells[0]; });
}

void Cages::remove_around(int cell) {
  std::erase_if(cages_, [&](const std::vector<int>& cage) {
    return std::ranges::any_of(
        cage, [&](int other) { return other == cell || are_side_neighbours(size_, cell, other); });
  });
}

// A cage of one cell is a given in disguise, so its surroundings are drawn again.
void Cages::cover() {
  for (int tries = 20; tries > 0; --tries) {
    std::vector<bool> taken(size_ * size_);
    for (const std::vector<int>& cage : cages_) {
      for (const int cell : cage) taken[cell] = true;
    }
    std::vector<int> lone;
    for (const int first : shuffled_cells(size_, random_)) {
      if (taken[first]) continue;
      const std::vector<int> cage = grow_cage(first, taken, solution_, random_);
      for (const int cell : cage) taken[cell] = true;
      if (cage.size() == 1 && join_neighbour(first)) continue;
      if (cage.size() == 1) lone.push_back(first);
      cages_.push_back(cage);
    }
    if (lone.empty() || tries == 1) return;
    for (const int cell : lone) remove_around(cell);
  }
}

bool Cages::join_neighbour(int cell) {
  std::vector<int>* smallest = nullptr;
  for (std::vector<int>& cage : cages_) {
    const auto touches = [&](int other) { return are_side_neighbours(size_, cell, other); };
    if (std::ssize(cage) < (smallest != nullptr ? std::ssize(*smallest) : kLargestCage) &&
        (digits_in(cage, solution_) & digit_bit(solution_[cell])) == 0 &&
        std::ranges::any_of(cage, touches)) {
      smallest = &cage;
    }
  }
  if (smallest != nullptr) smallest->push_back(cell);
  return smallest != nullptr;
}

}  // namespace puzzlelab::sudoku

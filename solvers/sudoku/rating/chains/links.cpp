#include "solvers/sudoku/rating/chains/links.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "solvers/sudoku/rating/deduction.hpp"

namespace puzzlelab::sudoku::ladder {

Links& Links::of_thread() {
  thread_local const auto links = std::unique_ptr<Links>(new Links);  // Not zeroed: most lies idle.
  return *links;
}

template <int N>
const Links& Links::of(const Marks<N>& marks) {
  Links& links = of_thread();
  if (links.layout_ != &marks.layout ||
      !std::equal(marks.digits.begin(), marks.digits.end(), links.slots.begin())) {
    links.assign(marks);
  }
  return links;
}

template const Links& Links::of(const Marks<kSmall>& marks);
template const Links& Links::of(const Marks<kLarge>& marks);

template <int N>
void Links::assign(const Marks<N>& marks) {
  const Layout<N>& layout = marks.layout;
  const auto unit_group = [](int unit, int digit) { return N * N + N * unit + digit; };
  layout_ = &layout;
  side = N;
  count = 0;
  for (int cell = 0; cell < N * N; ++cell) slots[cell] = marks.digits[cell];
  for (int unit = 0; unit < 3 * N; ++unit) {
    for (int digit = 0; digit < N; ++digit) {
      slots[unit_group(unit, digit)] = marks.places[unit][digit];
    }
  }
  for (const int cell : cells_of(marks.empty)) {
    for (const int digit : bits_of(marks.digits[cell])) {
      Node& node = nodes[count];
      node.cell = node.groups[0] = cell;
      node.digit = node.slots[0] = digit;
      for (int kind = 0; kind < 3; ++kind) {
        node.groups[kind + 1] = unit_group(layout.units_of[cell][kind], digit);
        node.slots[kind + 1] = layout.places_of[cell][kind];
      }
      for (int kind = 0; kind < 4; ++kind) members[node.groups[kind]][node.slots[kind]] = count;
      ++count;
    }
  }
  int size = 0;
  for (int candidate = 0; candidate < count; ++candidate) {
    const Node& node = nodes[candidate];
    starts_[candidate] = size;
    for (const int digit : bits_of(marks.digits[node.cell] & ~bit(node.digit))) {
      rivals_[size++] = members[node.cell][digit];
    }
    for (const int peer : cells_of(marks.cells[node.digit] & layout.peers[node.cell])) {
      rivals_[size++] = members[peer][node.digit];
    }
  }
  starts_[count] = size;
}

std::string Links::words(Fact fact) const {
  const Node& node = nodes[subject_of(fact)];
  return fmt::format("{} is {}{}", cell_words(side, node.cell), affirms(fact) ? "" : "not ",
                     digit_words(node.digit));
}

std::string Links::group_words(int group) const {
  if (group < per_kind()) return "digit for " + cell_words(side, group);
  return fmt::format("place for {} in {}", digit_words(group % side),
                     unit_words(side, group / side - side));
}

}  // namespace puzzlelab::sudoku::ladder

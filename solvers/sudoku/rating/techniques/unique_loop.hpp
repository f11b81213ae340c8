// Unique rectangles and loops. Take cells that all allow two digits, with two of the cells or none
// in each unit. If they held only those digits, swapping the two would give a second solution. So
// one of the cells with further candidates (the roof) takes one of those extras.
#pragma once

#include <fmt/format.h>

#include <array>
#include <cstdint>

#include "core/text.hpp"
#include "solvers/sudoku/rating/deduction.hpp"

namespace puzzlelab::sudoku::ladder {

template <int N>
class LoopSearch {
 public:
  LoopSearch(const Marks<N>& marks, Deduction& found)
      : marks_(marks), layout_(marks.layout), found_(found) {}

  bool run() {
    const Cells<N> pairs = marks_.cells_with_up_to(2);
    for (const int start : cells_of(pairs)) {
      pair_ = marks_.digits[start];
      // A loop is found from the first of its cells that has no extra.
      const Cells<N> earlier = pairs & cells_before<N>(start);
      allowed_ = marks_.cells[lowest(pair_)] & marks_.cells[lowest(pair_ & (pair_ - 1))] & ~earlier;
      extend({}, start);
    }
    return best_ != kNothing;
  }

 private:
  static constexpr int kNothing = 10000;

  struct Loop {
    Cells<N> cells = 0;
    Cells<N> roof = 0;
    int length = 0;
    int roof_size = 0;
    unsigned extras = 0;
    std::array<std::uint64_t, 2>
        units{};  // Those that hold a cell at an even, and at an odd, step.
  };

  void extend(Loop loop, int cell) {
    std::uint64_t units = 0;
    for (const int unit : layout_.units_of[cell]) units |= 1ULL << unit;
    std::uint64_t& same_parity = loop.units[loop.length % 2];
    if ((same_parity & units) != 0) return;
    same_parity |= units;
    loop.cells |= cell_bit<N>(cell);
    ++loop.length;
    if (marks_.digits[cell] != pair_) {
      loop.roof |= cell_bit<N>(cell);
      loop.extras |= marks_.digits[cell] & ~pair_;
      if (++loop.roof_size > 2 && size_of(loop.extras) > 1) return;
    }
    if (loop.units[0] == loop.units[1]) {
      if (loop.roof != 0) use(loop);
      return;
    }
    for (const int next : cells_of(allowed_ & layout_.peers[cell] & ~loop.cells)) {
      extend(loop, next);
    }
  }

  void use(const Loop& loop) {
    if (loop.roof_size == 1) {
      offer(loop, 1, 0, loop.roof, pair_, [] { return "it takes another digit"; });
      return;
    }
    if (size_of(loop.extras) == 1) {
      offer(loop, 2, 0, layout_.seen_by_all(loop.roof), loop.extras, [&] {
        return fmt::format("one of {} is {}", cells_words(N, loop.roof), digits_words(loop.extras));
      });
    }
    if (loop.roof_size != 2) return;
    for (const int unit : layout_.units_of[first_cell(loop.roof)]) {
      if ((loop.roof & ~layout_.unit_cells[unit]) != 0) continue;
      if (size_of(loop.extras) > 1) {
        use_naked_sets(loop, unit);
        use_hidden_sets(loop, unit);
      }
      for (const int digit : bits_of(pair_)) {
        if (size_of(marks_.places[unit][digit]) != 2) continue;
        offer(loop, 4, 0, loop.roof, pair_ & ~bit(digit), [&] {
          return fmt::format("the roof cell that is not the {} of {} takes another digit",
                             digit_words(digit), unit_words(N, unit));
        });
      }
    }
  }

  // The roof acts as one cell that holds the extras, and forms a naked set with others.
  void use_naked_sets(const Loop& loop, int unit) {
    const Cells<N> others = layout_.unit_cells[unit] & marks_.empty & ~loop.roof;
    const unsigned optional = marks_.missing[unit] & ~loop.extras;
    unsigned in_both = loop.extras;
    for (const int cell : cells_of(loop.roof)) in_both &= marks_.digits[cell];
    for_each_part(optional, [&](unsigned part) {
      const unsigned digits = loop.extras | part;
      const int size = size_of(digits);
      if (2 * size > size_of(marks_.missing[unit])) return;
      Cells<N> set = 0;
      int members = 1;
      unsigned covered = in_both;
      for (const int cell : cells_of(others)) {
        if ((marks_.digits[cell] & ~digits) != 0) continue;
        set |= cell_bit<N>(cell);
        covered |= marks_.digits[cell];
        ++members;
      }
      if (members != size || covered != digits) return;
      offer(loop, 3, size - 1, others & ~set, digits, [&] {
        return fmt::format("one of {} takes another digit, and with {} uses up {}",
                           cells_words(N, loop.roof), cells_words(N, set), digits_words(digits));
      });
    });
  }

  // At most one roof cell holds a digit of the pair, so the roof is one place in a hidden set.
  void use_hidden_sets(const Loop& loop, int unit) {
    for_each_part(marks_.missing[unit] & ~loop.extras & ~pair_, [&](unsigned part) {
      const unsigned digits = pair_ | part;
      const int size = size_of(digits);
      if (size < size_of(loop.extras) || 2 * size >= size_of(marks_.missing[unit])) return;
      unsigned places = 0;
      for (const int digit : bits_of(digits)) places |= marks_.places[unit][digit];
      if (size_of(places) != size + 1) return;
      const Cells<N> set = layout_.cells_at(unit, places) & ~loop.roof;
      offer(loop, 3, size - 2, set, marks_.missing[unit] & ~digits, [&] {
        return fmt::format("in {}, {} need {} as well as one of {}", unit_words(N, unit),
                           digits_words(digits), cells_words(N, set), cells_words(N, loop.roof));
      });
    });
  }

  template <class Visit>
  static void for_each_part(unsigned whole, Visit visit) {
    unsigned part = 0;
    do {
      if (size_of(part) <= 2) visit(part);
      part = (part - whole) & whole;
    } while (part != 0);
  }

  // Keeps the step with the lowest rating, and then the lowest of the four usual types.
  template <class Words>
  void offer(const Loop& loop, int type, int surcharge, Cells<N> from, unsigned digits,
             Words words) {
    const int for_length = loop.length >= 10 ? 5 : (loop.length - 4) / 2;
    const int rating = info_of(Technique::unique_rectangle).least + for_length + surcharge;
    if (10 * rating + type >= best_) return;
    Removals<N> removals;
    removals.add(marks_, from, digits);
    if (!removals.any()) return;
    best_ = 10 * rating + type;
    found_.set_removals(loop.length == 4 ? Technique::unique_rectangle : Technique::unique_loop,
                        removals, loop.cells);
    found_.rating = rating;
    found_.explain([&] {
      return fmt::format("with only {} in {} the puzzle would have two solutions, so {}",
                         digits_words(pair_), cells_words(N, loop.cells), words());
    });
  }

  const Marks<N>& marks_;
  const Layout<N>& layout_;
  Deduction& found_;
  unsigned pair_ = 0;
  Cells<N> allowed_ = 0;
  int best_ = kNothing;
};

template <int N>
bool find_unique_loop(const Marks<N>& marks, Deduction& found) {
  return LoopSearch<N>(marks, found).run();
}

}  // namespace puzzlelab::sudoku::ladder

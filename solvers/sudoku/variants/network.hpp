// A puzzle's rules, wired to the cells that wake them.
//
// All that changes during a search is one flat frame of 16-bit words, which a guess copies:
//
//   candidates | as last placed | as last seen | units' digit counts | wide rules' memories
//
// What changed is found by comparing the first part with the next two, sixteen cells at a time, so
// no rule reports what it strikes. Cheap steps run to a standstill before a dearer one starts.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "solvers/sudoku/variants/conflicts.hpp"
#include "solvers/sudoku/variants/table.hpp"

namespace puzzlelab::sudoku::variants {

class Network {
 public:
  // Propagation draws what pays. With `plain`, it draws exactly what singles and each rule alone
  // can, and charges that meter for the work.
  void load(int size, RuleSet rules, BudgetMeter* plain = nullptr);

  int size() const { return conflicts_.size(); }
  int cells() const { return size() * size(); }

  // The frame to start from. It begins with a set of digits for each cell.
  const std::vector<Digits>& first_frame() const { return first_frame_; }

  // False on a contradiction, in which the cells of blamed() took part.
  bool propagate(Digits* frame);
  std::span<const int> blamed() const { return blamed_; }

  // How many rules, other than all-different, bear on a cell. A wide one counts twice.
  int degree(int cell) const;

  // Units are groups with a cell for every digit.
  int units() const { return units_; }
  std::span<const int> unit(int index) const {
    return std::span(unit_cells_).subspan(index * size(), size());
  }
  // The digits with just two places in a unit, once propagation has stalled.
  Digits digits_in_two_places(const Digits* frame, int index) const {
    const Digits* const counts =
        frame + 3 * (conflicts_.width() + index / kLanes * kLanes) + index % kLanes;
    return counts[0] & ~counts[kLanes];
  }

 private:
  enum class Step : std::uint8_t { failed, narrowed, stalled };

  // The digits that one cell leaves to another, looked up four candidates at a time.
  using Supports = std::array<std::array<Digits, 16>, 4>;
  struct Link {
    int cell;
    int supports;
  };
  struct Wide {
    WideRule rule;
    std::optional<Table> table = {};
    // In the frame: its lanes as last seen, the digits that it may lack, the number of live tuples
    // or rows, and a zero for spare lanes.
    int memory = 0;
    std::array<int, kLanes> lanes{};  // If it has few cells, where in the frame each lane is.
  };
  enum Memory : std::uint8_t { kLacking = kLanes, kLive, kZero, kMemorySize };
  // The places of a unit that lie in a wide rule.
  struct Overlap {
    unsigned places;
    int rule;
  };

  void add_units(const RuleSet& rules);
  void add_links(const RuleSet& rules);
  void add_wide(WideRule rule);
  void tabulate(std::size_t fewest_cells, std::size_t most_cells);

  bool place_singles(Digits* frame);
  bool follow_changes(Digits* frame);
  bool has_changes(const Digits* frame) const;
  Step place_hidden_singles(Digits* frame);
  bool run_woken(Digits* frame);
  bool run(int rule, Digits* frame);
  bool lock_candidates(Digits* frame);
  void wake(int rule) { woken_[rule / 64] |= std::uint64_t{1} << rule % 64; }

  BudgetMeter* plain_ = nullptr;
  Conflicts conflicts_;
  std::vector<Digits> first_frame_;

  // The last unit is repeated to fill a vector.
  int units_ = 0;
  std::vector<int> unit_cells_;
  std::vector<std::vector<Overlap>> overlaps_;
  // For eight units: the digits with two, three and four places or more.
  std::vector<Digits> counts_;

  std::vector<Supports> supports_;
  std::vector<std::vector<Link>> links_;
  std::vector<Digits> has_links_;  // For each cell, all bits or none.

  std::vector<Wide> wide_;
  std::vector<std::uint64_t> watchers_;  // For each 64 rules and each cell, those that it is in.
  std::vector<std::uint64_t> woken_;

  std::span<const int> blamed_;
  int emptied_ = 0;
};

}  // namespace puzzlelab::sudoku::variants

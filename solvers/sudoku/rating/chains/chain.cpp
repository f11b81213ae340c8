// Simple chains and cycles. A hop leads from a true candidate through a rival, which is then false,
// to that rival's partner, which is then true. Hops that reach a rival of their start refute it: a
// forcing chain. Hops that return to it make a cycle, in which every second candidate is true, so a
// digit that sees both halves goes. A breadth-first search from each start finds the shortest.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "solvers/sudoku/rating/chains/chain_screen.hpp"
#include "solvers/sudoku/rating/chains/finders.hpp"

namespace puzzlelab::sudoku::ladder {
namespace {

struct Family {
  int first_kind;  // Of the groups whose partners it uses.
  int last_kind;
  Technique cycle;
  Technique chain;
};

constexpr Family kOneDigit{1, 3, Technique::x_cycle, Technique::x_chain};
constexpr Family kCells{0, 0, Technique::y_cycle, Technique::none};  // Its chains count as mixed.
constexpr Family kMixed{0, 3, Technique::mixed_cycle, Technique::forcing_chain};

constexpr int kNothing = 1 << 30;

// Orders steps by rating, and then by length.
constexpr int cost_of(Technique technique, int facts) {
  if (technique == Technique::none) return kNothing;
  return (info_of(technique).least + length_surcharge(facts)) * 2048 + facts;
}

class ChainSearch {
 public:
  ChainSearch(const Links& links, Deduction& found) : links_(links), found_(found) {}

  // Whatever a cycle removes, a chain of no more hops removes too. So where there is no chain there
  // is no cycle, and a mixed cycle that beats the shortest chain passes a rival of such a start.
  bool run() {
    list_partners(links_, partners_);
    if (!find_soonest_refuted(links_, partners_, false).empty()) {
      begin(kOneDigit);
      for (int start = 0; start < links_.count; ++start) search(start);
    }
    begin(kCells);
    for (int start = 0; start < links_.count; ++start) {
      if (partners_[start][0] != links_.count) search(start);
    }
    if (cost_of(kMixed.cycle, 4) >= best_) return true;
    const std::vector<Candidate> refuted = find_soonest_refuted(links_, partners_, true);
    begin(kMixed);
    for (const Candidate start : refuted) {
      if (start == refuted.front()) search(start);
      for (const Candidate rival : links_.rivals_in_units(start)) {
        if (has_partner(rival)) search(rival);
      }
    }
    return best_ != kNothing;
  }

 private:
  struct Hop {
    Candidate through;
    Candidate to;
  };
  struct Visit {
    Hop hop;
    std::uint16_t parent;  // In the queue.
  };
  struct HopRange {
    int first;  // -1 until they are listed.
    int end;
  };

  void begin(const Family& family) {
    family_ = family;
    hops_.clear();
    std::fill_n(hops_from_.begin(), links_.count, HopRange{-1, 0});
    std::fill_n(searched_.begin(), links_.count, false);
    std::fill_n(reached_from_.begin(), links_.count, -1);
    std::fill_n(rival_of_.begin(), links_.count, -1);
  }

  bool has_partner(int candidate) const {
    const auto& own = partners_[candidate];
    return std::min({own[0], own[1], own[2], own[3]}) != links_.count;
  }

  HopRange hops_from(int from) {
    HopRange& range = hops_from_[from];
    if (range.first >= 0) return range;
    const auto rivals = family_.chain == Technique::forcing_chain ? links_.rivals(from)
                                                                  : links_.rivals_in_units(from);
    range.first = range.end = static_cast<int>(hops_.size());
    hops_.resize(hops_.size() + 4 * rivals.size());
    for (const Candidate rival : rivals) {
      for (int kind = family_.first_kind; kind <= family_.last_kind; ++kind) {
        const Candidate to = partners_[rival][kind];
        hops_[range.end] = {rival, to};
        range.end += static_cast<int>(to != links_.count) & static_cast<int>(to != from);
      }
    }
    hops_.resize(range.end);
    return range;
  }

  void search(int start) {
    if (std::exchange(searched_[start], true)) return;
    for (const Candidate rival : links_.rivals(start)) rival_of_[rival] = start;
    reached_from_[start] = start;
    queue_[0].hop.to = start;
    int size = 1;
    for (int hops = 1, head = 0; head < size; ++hops) {
      const bool chain_helps = cost_of(family_.chain, 2 * hops + 2) < best_;
      const bool cycle_helps = cost_of(family_.cycle, 2 * hops) < best_;
      if (!chain_helps && (!cycle_helps || !has_partner(start))) return;
      for (const int level_end = size; head < level_end; ++head) {
        const HopRange range = hops_from(queue_[head].hop.to);
        for (int index = range.first; index < range.end; ++index) {
          const Hop hop = hops_[index];
          queue_[size] = {hop, static_cast<std::uint16_t>(head)};
          if (hop.to == start && offer_cycle(family_.cycle, size, hops)) return;
          if (rival_of_[hop.to] == start && chain_helps) {
            offer_chain(family_.chain, size, hops);
            return;
          }
          size += reached_from_[hop.to] != start;
          reached_from_[hop.to] = start;
        }
      }
    }
  }

  void offer_chain(Technique technique, int last, int hops) {
    const Links::Node& start = links_.nodes[queue_[0].hop.to];
    Removals<kLarge> removals;
    removals.cells[start.digit] = cell_bit<kLarge>(start.cell);
    keep(technique, 2 * hops + 2, removals, last);
    found_.explain([&] { return path_words(last) + ", a contradiction"; });
  }

  bool offer_cycle(Technique technique, int last, int hops) {
    for (int at = queue_[last].parent; at != 0; at = queue_[at].parent) {
      if (queue_[at].hop.through == queue_[last].hop.through) return false;  // It only turned back.
    }
    if (cost_of(technique, 2 * hops) >= best_) return false;
    ++cycles_;
    for (int at = last; at != 0; at = queue_[at].parent) {
      for (const Candidate rival : links_.rivals_in_units(queue_[at].hop.to))
        sees_true_[rival] = cycles_;
    }
    const WideCells outside = ~path_cells(last);
    removed_.clear();
    for (int at = last; at != 0; at = queue_[at].parent) {
      for (const Candidate rival : links_.rivals_in_units(queue_[at].hop.through)) {
        if (sees_true_[rival] == cycles_ && (outside & cell_of(rival)) != 0)
          removed_.push_back(rival);
      }
    }
    if (removed_.empty()) return false;
    Removals<kLarge> removals;
    for (const Candidate gone : removed_) removals.cells[links_.nodes[gone].digit] |= cell_of(gone);
    keep(technique, 2 * hops, removals, last);
    found_.explain([&] {
      return path_words(last) +
             "; this loop holds all through or fails all through, and either way rules that out";
    });
    return true;
  }

  void keep(Technique technique, int facts, const Removals<kLarge>& removals, int last) {
    best_ = cost_of(technique, facts);
    found_.set_removals(technique, removals, path_cells(last));
    found_.rating += length_surcharge(facts);
  }

  WideCells cell_of(int candidate) const { return cell_bit<kLarge>(links_.nodes[candidate].cell); }

  WideCells path_cells(int last) const {
    WideCells cells = 0;
    for (int at = last; at != 0; at = queue_[at].parent) {
      cells |= cell_of(queue_[at].hop.to) | cell_of(queue_[at].hop.through);
    }
    return cells;
  }

  std::string path_words(int last) const {
    const Visit& visit = queue_[last];
    if (last == 0) return "if " + links_.words(is_true(visit.hop.to));
    return fmt::format("{}, {}{}, so {}", path_words(visit.parent),
                       visit.parent == 0 ? "then " : "", links_.words(is_false(visit.hop.through)),
                       links_.words(is_true(visit.hop.to)));
  }

  const Links& links_;
  Deduction& found_;
  int best_ = kNothing;
  Family family_ = kMixed;
  PartnerTable partners_;
  int cycles_ = 0;                                               // Offered so far.
  std::vector<int> sees_true_ = std::vector<int>(links_.count);  // The last cycle of which it does.
  std::vector<Candidate> removed_;
  std::vector<Hop> hops_;
  std::array<HopRange, kMostCandidates> hops_from_;
  std::array<bool, kMostCandidates> searched_;
  std::array<std::int16_t, kMostCandidates> reached_from_;
  std::array<std::int16_t, kMostCandidates> rival_of_;
  std::array<Visit, kMostCandidates + 1> queue_;
};

}  // namespace

bool find_chain(const Links& links, Deduction& found) { return ChainSearch(links, found).run(); }

}  // namespace puzzlelab::sudoku::ladder

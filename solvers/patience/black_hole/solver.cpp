// A win is a walk round the ring of 13 ranks. The ring is odd, so the rank on which the walk ends
// fixes how often it crosses each edge. The search keeps the set of ends that are still possible.
//
// A card is a bit, four to a rank. Edge e joins ranks e and e + 1; counts have 4 bits an edge.
// The last cards of piles differ only in rank, so they are counted and not told apart.
#include "solvers/patience/black_hole/solver.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/state.hpp"
#include "core/text.hpp"
#include "solvers/patience/seen_table.hpp"

namespace puzzlelab::patience {
namespace {

class RingWalk {
 public:
  RingWalk(const Position& position, BudgetMeter& meter)
      : position_(position), meter_(meter), seen_(meter) {
    for (const Pile& pile : position.tableau) {
      for (std::size_t at = 0; at < pile.size(); ++at) {
        const int card = pile[at].index;
        first_.left |= bit(card);
        depth_[card] = static_cast<std::uint8_t>(at);
        if (at == 0) grounded_ |= bit(card);
        if (at > 0) under_[card] = bit(pile[at - 1].index);
      }
      if (!pile.empty()) first_.open |= bit(pile.back().index);
    }
    first_.rank = position.hole.back().rank() - 1;
    for (int end = 0; end < kRing; ++end) plan(end);
  }

  bool win(std::vector<Move>& moves) {
    if (!wins(first_)) return false;
    for (auto card = line_.rbegin(); card != line_.rend(); ++card) {
      std::uint8_t pile = 0;
      while (std::ranges::count(position_.tableau[pile], *card) == 0) ++pile;
      moves.push_back({{Zone::tableau, pile}, {Zone::hole}});
    }
    return true;
  }

 private:
  static constexpr int kRing = cards::kRanks;
  static constexpr std::uint64_t kLowBits = 0x1111111111111;

  struct Node {
    std::uint64_t left = 0;  // For the key: of the grounded cards of a rank, the lowest go first.
    std::uint64_t open = 0;
    std::uint64_t crossed = 0;
    unsigned ends = 0;
    int rank = 0;
  };

  static constexpr std::uint64_t bit(int place) { return std::uint64_t{1} << place; }
  static constexpr std::uint64_t of_rank(int rank) { return std::uint64_t{15} << (4 * rank); }
  static constexpr int below(int rank) { return rank == 0 ? kRing - 1 : rank - 1; }
  static constexpr int above(int rank) { return rank == kRing - 1 ? 0 : rank + 1; }

  // The two edges of a rank are crossed once for each arrival and each departure.
  void plan(int end) {
    if ((grounded_ & of_rank(end)) == 0) return;
    std::array<int, kRing> degree{};
    int twice = 0;
    for (int rank = 0; rank < kRing; ++rank) {
      degree[rank] = 2 * std::popcount(first_.left & of_rank(rank)) +
                     (rank == first_.rank ? 1 : 0) - (rank == end ? 1 : 0);
      twice += rank % 2 == 0 ? degree[rank] : -degree[rank];
    }
    for (int edge = 0, count = twice / 2; edge < kRing; ++edge) {
      count = degree[edge] - count;
      if (count < 0 || count > 9) return;
      crossings_[end] |= static_cast<std::uint64_t>(count) << (4 * edge);
      ends_at_[edge][count] |= 1U << end;
    }
    if (joined(crossings_[end], first_.rank)) first_.ends |= 1U << end;
  }

  // Whether the edges still to cross are one arc that touches this rank, or none.
  static bool joined(std::uint64_t counts, int rank) {
    const std::uint64_t edges = (counts | counts >> 1 | counts >> 2 | counts >> 3) & kLowBits;
    const std::uint64_t before = (edges << 4 | edges >> 48) & kLowBits;
    const std::uint64_t starts = edges & ~before;
    return (starts & (starts - 1)) == 0 && (edges == 0 || ((edges | before) & of_rank(rank)) != 0);
  }

  unsigned ends_after(const Node& node, int edge, int rank) const {
    const std::uint64_t count = node.crossed >> (4 * edge) & 15;
    unsigned ends = node.ends & ~ends_at_[edge][count];
    for (unsigned last = ends & ends_at_[edge][count + 1]; last != 0; last &= last - 1) {
      const int end = std::countr_zero(last);
      if (!joined(crossings_[end] - node.crossed - bit(4 * edge), rank)) ends ^= 1U << end;
    }
    return ends;
  }

  bool wins_by(Node node, int card) {
    node.open ^= bit(card) | under_[card];
    if (under_[card] != 0) {
      node.left ^= bit(card);
    } else {
      const std::uint64_t alike = node.left & grounded_ & of_rank(node.rank);
      node.left ^= alike & -alike;
      if ((alike & (alike - 1)) == 0) node.ends &= ~(1U << node.rank);
    }
    if (!wins(node)) return false;
    line_.push_back({static_cast<std::uint8_t>(card)});
    return true;
  }

  bool wins(const Node& node) {
    if (node.left == 0) return true;
    if (node.ends == 0 || !meter_.spend()) return false;
    std::array<Node, 2> sides{node, node};
    std::array<int, 8> choices{};  // A card, its side and its depth.
    int count = 0;
    for (int side = 0; side < 2; ++side) {
      const int rank = side == 0 ? below(node.rank) : above(node.rank);
      const int edge = side == 0 ? rank : node.rank;
      const std::uint64_t open = node.open & of_rank(rank);
      if (open == 0 || (sides[side].ends = ends_after(node, edge, rank)) == 0) continue;
      sides[side].rank = rank;
      sides[side].crossed += bit(4 * edge);
      // The last card of a pile uncovers nothing, so another of its rank may as well go first.
      std::uint64_t cards = (open & ~grounded_) != 0 ? open & ~grounded_ : open & -open;
      for (; cards != 0; cards &= cards - 1) {
        const int card = std::countr_zero(cards);
        const int choice = depth_[card] << 7 | side << 6 | card;
        int at = count++;
        for (; at > 0 && choices[at - 1] < choice; --at) choices[at] = choices[at - 1];
        choices[at] = choice;
      }
    }
    const std::uint64_t key = node.left | static_cast<std::uint64_t>(node.rank) << 52;
    if (count > 1 && seen_.mark(key, 1) == 0) return false;
    for (int at = 0; at < count; ++at) {
      if (wins_by(sides[choices[at] >> 6 & 1], choices[at] & 63)) return true;
    }
    return false;
  }

  const Position& position_;
  BudgetMeter& meter_;
  SeenTable seen_;
  Node first_;
  std::uint64_t grounded_ = 0;  // The last card of each pile.
  std::array<std::uint64_t, cards::kDeckSize> under_{};
  std::array<std::uint8_t, cards::kDeckSize> depth_{};
  std::array<std::uint64_t, kRing> crossings_{};           // By end.
  std::array<std::array<unsigned, 11>, kRing> ends_at_{};  // By edge and count of crossings.
  std::vector<Card> line_;                                 // From the last move.
};

}  // namespace

bool has_black_hole(const Rules& rules, const Position& position) {
  return rules.hole && rules.hole_wraps && rules.max_rank == cards::kRanks && !rules.two_decks &&
         rules.build == Build::none && rules.cells == 0 && rules.reserve == 0 &&
         position.stock.empty() && position.waste.empty() && !position.hole.empty();
}

Result solve_black_hole(const Rules& /*rules*/, const Position& position, const Budget& budget) {
  BudgetMeter meter(budget);
  Result result;
  if (RingWalk(position, meter).win(result.solution)) {
    result.verdict = Verdict::solved;
  } else if ((result.limit = meter.limit()) == Limit::none) {
    result.verdict = Verdict::unsolvable;
  }
  result.nodes = meter.nodes();
  return result;
}

}  // namespace puzzlelab::patience

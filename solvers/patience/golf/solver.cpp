// A turn is the cards that are played on one card of the stock. Between turns, a position is the
// heights of the piles and the turn; an earlier turn is better, since dealing is always allowed.
// So a byte for each set of heights holds the first turn from which it has been searched.
//
// A card is a bit, four to a rank. Counts have 4 bits a rank too.
#include "solvers/patience/golf/solver.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace puzzlelab::patience {
namespace {

constexpr std::uint64_t kMostGolfHeights = 1 << 21;

std::uint64_t sets_of_heights(const Position& position) {
  std::uint64_t sets = 1;
  for (const Pile& pile : position.tableau) {
    sets = std::min(sets * (pile.size() + 1), kMostGolfHeights + 1);
  }
  return sets;
}

class GolfSearch {
 public:
  GolfSearch(const Rules& rules, const Position& position, BudgetMeter& meter)
      : meter_(meter), wraps_(rules.hole_wraps) {
    std::uint32_t stride = 1;
    for (std::size_t index = 0; index < position.tableau.size(); ++index) {
      const Pile& pile = position.tableau[index];
      std::uint64_t under = 0;
      for (const Card card : pile) {
        cards_[card.index] = {under, stride, static_cast<std::uint8_t>(index)};
        under = std::uint64_t{1} << card.index;
        first_.counts += one(card.rank() - 1);
      }
      first_.open |= under;
      stride *= static_cast<std::uint32_t>(pile.size() + 1);
    }
    leads_.push_back(position.hole.back().rank() - 1);
    for (auto card = position.stock.rbegin(); card != position.stock.rend(); ++card) {
      leads_.push_back(card->rank() - 1);
    }
    turns_ = static_cast<int>(leads_.size());
    for (int turn = turns_ - 1; turn >= 0; --turn)
      later_[turn] = later_[turn + 1] + one(leads_[turn]);
    searched_.assign(stride, static_cast<std::uint8_t>(turns_));
    for (int rank = 0; rank < cards::kRanks; ++rank) {
      for (int other = 0; other < cards::kRanks; ++other) {
        const int apart = std::abs(rank - other);
        if (apart == 1 || (wraps_ && apart == cards::kRanks - 1)) follows_[rank] |= 15 * one(other);
      }
    }
  }

  bool win(std::vector<Move>& moves) {
    if (first_.open != 0 && !wins_from(first_, 0)) return false;
    int dealt = 0;
    for (auto play = line_.rbegin(); play != line_.rend(); ++play) {
      for (; dealt < play->turn; ++dealt) moves.push_back(kDeal);
      moves.push_back({{Zone::tableau, play->pile}, {Zone::hole}});
    }
    for (; dealt + 1 < turns_; ++dealt) moves.push_back(kDeal);
    return true;
  }

 private:
  struct Node {
    std::uint64_t open = 0;
    std::uint64_t counts = 0;
    std::uint32_t heights = 0;
  };
  struct Lying {
    std::uint64_t under;
    std::uint32_t stride;
    std::uint8_t pile;
  };
  struct Play {
    std::uint8_t pile;
    int turn;
  };

  static constexpr std::uint64_t one(int rank) { return std::uint64_t{1} << (4 * rank); }

  // Whether each card of the piles can have a card of its own to follow, in the piles or among the
  // leads. Ranks take what is left of the rank below first, since no later rank can use that.
  bool matched(std::uint64_t counts, std::uint64_t leads) const {
    std::uint64_t supply = counts + leads;
    if (wraps_) counts &= 0x0fffffffffff0;
    int below = 0;
    int here = static_cast<int>(supply & 15);
    int lack = 0;
#pragma GCC unroll 13
    for (int rank = 0; rank < cards::kRanks; ++rank) {
      supply >>= 4;
      const int above =
          static_cast<int>(supply & 15) - std::max(0, static_cast<int>(counts & 15) - below);
      counts >>= 4;
      lack |= above;
      below = here;
      here = above;
    }
    return lack >= 0;
  }

  // Starts a turn, this one or a later one.
  bool wins_from(const Node& node, int first) {
    const int end = searched_[node.heights];
    if (first >= end) return false;
    searched_[node.heights] = static_cast<std::uint8_t>(first);
    for (int turn = first; turn < end; ++turn) {
      if ((node.open & follows_[leads_[turn]]) == 0) continue;
      if (!matched(node.counts, later_[turn])) return false;
      if (wins_on(node, leads_[turn], turn)) return true;
    }
    return false;
  }

  // Plays a card or more on this rank.
  bool wins_on(const Node& node, int rank, int turn) {
    for (std::uint64_t open = node.open & follows_[rank]; open != 0; open &= open - 1) {
      if (!meter_.spend()) return false;
      const int card = std::countr_zero(open);
      const Lying& lying = cards_[card];
      const Node next{node.open ^ (open & -open) ^ lying.under, node.counts - one(card / 4),
                      node.heights + lying.stride};
      // Heights that were searched from this turn or before may still be new with this rank.
      if (next.open == 0 || wins_on(next, card / 4, turn) || wins_from(next, turn + 1)) {
        line_.push_back({lying.pile, turn});
        return true;
      }
    }
    return false;
  }

  BudgetMeter& meter_;
  bool wraps_;
  Node first_;
  std::array<Lying, cards::kDeckSize> cards_{};
  std::array<std::uint64_t, cards::kRanks> follows_{};
  std::vector<int> leads_;  // The rank on which each turn starts.
  int turns_ = 0;
  std::array<std::uint64_t, cards::kDeckSize + 1> later_{};  // Counts of leads from a turn on.
  std::vector<std::uint8_t> searched_;
  std::vector<Play> line_;  // From the last move.
};

}  // namespace

bool has_golf(const Rules& rules, const Position& position) {
  return rules.hole && rules.max_rank == cards::kRanks && !rules.two_decks &&
         rules.build == Build::none && rules.cells == 0 && rules.reserve == 0 && rules.stock > 0 &&
         rules.deal_to == DealTo::hole && rules.draw == 1 && !position.hole.empty() &&
         sets_of_heights(position) <= kMostGolfHeights;
}

Result solve_golf(const Rules& rules, const Position& position, const Budget& budget) {
  BudgetMeter meter(budget);
  Result result;
  if (meter.may_hold(sets_of_heights(position)) &&
      GolfSearch(rules, position, meter).win(result.solution)) {
    result.verdict = Verdict::solved;
  } else if ((result.limit = meter.limit()) == Limit::none) {
    result.verdict = Verdict::unsolvable;
  }
  result.nodes = meter.nodes();
  return result;
}

}  // namespace puzzlelab::patience

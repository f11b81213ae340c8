// A turn is the cards that are played on one card of the stock. Between turns, a position is the
// heights of the piles and the turn; an earlier turn is better, since dealing is always allowed.
// So a table by heights holds the first turn from which they have been searched.
//
// A card is a bit, four to a rank. Counts have 4 bits a rank too.
#include "solvers/patience/golf/solver.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "solvers/search/page_buffer.hpp"

namespace puzzlelab::patience {
namespace {

constexpr std::uint64_t kMostGolfHeights = 1 << 21;

// The most turns with which a set of heights is known to lose.
struct GolfLoss {
  std::uint16_t turns : 6;  // At the start of a turn.
  std::uint16_t rank : 4;
  std::uint16_t turns_with_rank : 6;  // In the middle of one, with that rank in the hole.
};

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
    losses_ = PageBuffer(stride * sizeof(GolfLoss));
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

  static constexpr std::uint64_t kEachRank = 0x1111111111111;

  static constexpr std::uint64_t one(int rank) { return std::uint64_t{1} << (4 * rank); }

  // Whether each card of the piles can have a card of its own to follow, in the piles or among the
  // leads: no stretch of even or of odd ranks may hold more cards than the ranks beside it.
  static bool matched(std::uint64_t counts, std::uint64_t supply) {
    using Words [[gnu::vector_size(16)]] = std::uint64_t;
    using Bytes [[gnu::vector_size(16)]] = std::uint8_t;
    constexpr std::uint64_t kOnes = 0x0101010101010101;
    // A word for each parity, and in each byte the sum so far. A stretch is a difference of sums.
    const auto sums = [](std::uint64_t set) { return (set & 15 * kOnes) * kOnes; };
    const Words asked{sums(counts << 8), sums(counts << 4)};
    const Words given{sums(supply << 4), sums(supply)};
    Words most = (given << 16) + 64 * kOnes - (asked << 8);
    for (const int shift : {8, 16, 32}) {  // The worst start for each end.
      const auto here = std::bit_cast<Bytes>(most);
      const auto below = std::bit_cast<Bytes>(most << shift);
      most = std::bit_cast<Words>(here > below ? here : below);
    }
    const Words slack = given + 192 * kOnes - asked - most;
    return (~(slack[0] & slack[1]) & 128 * kOnes) == 0;
  }

  // Whether each stretch of ranks that are in the piles has one that may follow a lead. A carry
  // runs through any that has none.
  static bool entered(std::uint64_t counts, std::uint64_t leads) {
    const auto ranks = [](std::uint64_t set) {
      return ((set + 7 * kEachRank) >> 3 & kEachRank) * 15;
    };
    const std::uint64_t left = ranks(counts);
    const std::uint64_t led = ranks(leads);
    const std::uint64_t closed = left & ~(led << 4 | led >> 4);
    return ((closed + (left & ~(left << 4) & kEachRank)) & ~left) == 0;
  }

  bool may_win(std::uint64_t counts, int turn) const {
    const std::uint64_t leads = later_[turn];
    if (wraps_) return matched(counts & ~(15 * one(0) | 15 * one(12)), counts + leads);
    return matched(counts, counts + leads) && entered(counts, leads);
  }

  // Starts a turn, this one or a later one.
  bool wins_from(const Node& node, int first) {
    GolfLoss& loss = losses_.as<GolfLoss>()[node.heights];
    const int end = turns_ - loss.turns;
    if (first >= end) return false;
    loss.turns = turns_ - first;
    for (int turn = first; turn < end; ++turn) {
      const std::uint64_t playable = node.open & follows_[leads_[turn]];
      if (playable == 0) continue;
      if (!may_win(node.counts, turn)) return false;
      if (wins_on(node, playable, turn)) return true;
    }
    return false;
  }

  // Plays one of these cards, and perhaps more in the same turn.
  bool wins_on(const Node& node, std::uint64_t playable, int turn) {
    for (; playable != 0; playable &= playable - 1) {
      if (!meter_.spend()) return false;
      const int card = std::countr_zero(playable);
      const Lying& lying = cards_[card];
      const Node next{node.open ^ (playable & -playable) ^ lying.under, node.counts - one(card / 4),
                      node.heights + lying.stride};
      GolfLoss& loss = losses_.as<GolfLoss>()[next.heights];
      if (loss.rank == card / 4 && loss.turns_with_rank >= turns_ - turn) continue;
      loss.rank = card / 4;
      loss.turns_with_rank = turns_ - turn;
      const std::uint64_t more = next.open & follows_[card / 4];
      if (next.open == 0 || (more != 0 && wins_on(next, more, turn)) || wins_from(next, turn + 1)) {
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
  PageBuffer losses_;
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
  if (meter.may_hold(sets_of_heights(position) * sizeof(GolfLoss)) &&
      GolfSearch(rules, position, meter).win(result.solution)) {
    result.verdict = Verdict::solved;
  } else if ((result.limit = meter.limit()) == Limit::none) {
    result.verdict = Verdict::unsolvable;
  }
  result.nodes = meter.nodes();
  return result;
}

}  // namespace puzzlelab::patience

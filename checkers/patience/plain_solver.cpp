#include "checkers/patience/plain_solver.hpp"

#include <algorithm>
#include <memory_resource>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "games/patience/packed.hpp"

namespace puzzlelab::patience {
namespace {

constexpr std::uint64_t kBytesBesideKey = 120;
constexpr std::uint64_t kBytesWithoutLease = 4 << 20;

// Only the order of the search depends on this.
std::size_t disorder(const Rules& rules, const Position& position) {
  if (!position.row.empty()) return cards_left(rules, position);
  const auto held = [](const Pile& places) {
    return places.size() - std::count(places.begin(), places.end(), kNoCard);
  };
  std::size_t sum = 3 * (held(position.cells) + held(position.reserve));
  // A stock that goes to the hole is a help, to be spent sparingly.
  const std::size_t undealt = position.stock.size() + position.waste.size();
  sum += 3 * (rules.deal_to == DealTo::hole ? rules.stock - undealt : undealt);
  for (std::size_t pile = 0; pile < position.tableau.size(); ++pile) {
    const Pile& cards = position.tableau[pile];
    sum += 2 * cards.size() + std::size_t{5} * position.hidden[pile];
    int lowest = rules.max_rank;
    for (std::size_t at = 0; at < cards.size() && rules.foundations; ++at) {
      const int height = height_of(rules, position, cards[at]);
      if (height > lowest) ++sum;
      if (at > 0 && !lies_on(rules, position, rules.run_policy(), cards[at], cards[at - 1])) ++sum;
      lowest = std::min(lowest, height);
    }
  }
  return sum;
}

class PlainSearch {
 public:
  PlainSearch(const Rules& rules, const Budget& budget) : rules_(rules), meter_(budget) {}

  Result run(const Position& start) {
    Position position = start;
    Position next = start;
    std::vector<Move> moves;
    meet(start, nullptr);
    if (is_won(rules_, start)) return {Verdict::solved, Limit::none, {}, 0};
    while (const Key* key = take_tidiest()) {
      if (!meter_.spend() || !meter_.may_hold(bytes_))
        return {Verdict::unknown, meter_.limit(), {}, meter_.nodes()};
      if (bytes_ > kBytesWithoutLease && !lease_) lease_.emplace(meter_.budget());
      unpack(*key, position);
      legal_moves(rules_, position, moves);
      for (const Move move : moves) {
        next = position;
        apply(rules_, next, move);
        const Key* met = meet(next, key);
        if (is_won(rules_, next))
          return {Verdict::solved, Limit::none, moves_to(met, start), meter_.nodes()};
      }
    }
    return {Verdict::unsolvable, Limit::none, {}, meter_.nodes()};
  }

 private:
  using Key = std::pmr::string;

  const Key* meet(const Position& position, const Key* parent) {
    pack_sorted(rules_, position, packed_);
    probe_ = packed_;
    const auto [found, is_new] = parents_.try_emplace(probe_, parent);
    if (is_new) {
      const std::size_t rank = disorder(rules_, position);
      if (rank >= waiting_.size()) waiting_.resize(rank + 1);
      waiting_[rank].push_back(&found->first);
      tidiest_ = std::min(tidiest_, rank);
      bytes_ += packed_.size() + kBytesBesideKey;
    }
    return &found->first;
  }

  const Key* take_tidiest() {
    while (tidiest_ < waiting_.size() && waiting_[tidiest_].empty()) ++tidiest_;
    if (tidiest_ == waiting_.size()) return nullptr;
    const Key* key = waiting_[tidiest_].back();
    waiting_[tidiest_].pop_back();
    return key;
  }

  // The keys have their piles sorted, so each step's move is looked for again.
  std::vector<Move> moves_to(const Key* goal, Position position) {
    std::vector<const Key*> path;
    for (const Key* key = goal; parents_.at(*key) != nullptr; key = parents_.at(*key))
      path.push_back(key);
    std::vector<Move> moves;
    for (; !path.empty(); path.pop_back()) {
      for (const Move move : legal_moves(rules_, position)) {
        Position next = position;
        apply(rules_, next, move);
        pack_sorted(rules_, next, packed_);
        if (std::string_view(packed_) != *path.back()) continue;
        moves.push_back(move);
        position = next;
        break;
      }
    }
    return moves;
  }

  const Rules& rules_;
  BudgetMeter meter_;
  std::optional<MemoryLease> lease_;
  std::pmr::monotonic_buffer_resource memory_;
  std::pmr::unordered_map<Key, const Key*> parents_{&memory_};
  std::vector<std::vector<const Key*>> waiting_;  // By disorder.
  std::size_t tidiest_ = 0;
  std::uint64_t bytes_ = 0;
  std::string packed_;
  Key probe_;
};

}  // namespace

Result solve_plainly(const Rules& rules, const Position& start, const Budget& budget) {
  return PlainSearch(rules, budget).run(start);
}

}  // namespace puzzlelab::patience

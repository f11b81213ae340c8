// An action for each pair of cells that touch, in reading order, and a last one that consolidates.
// The observation has the grid and the size of the stock, whose cards are face down.

#include <algorithm>
#include <array>

#include "datasets/records/record.hpp"
#include "games/montecarlo/deal_text.hpp"
#include "play/environment.hpp"
#include "plugins/montecarlo/parts.hpp"

namespace puzzlelab::montecarlo {
namespace {

constexpr std::size_t kPairs = 2 * (kSide - 1) * (2 * kSide - 1);

constexpr std::array<Move, kPairs + 1> kActions = [] {
  std::array<Move, kPairs + 1> actions{};
  std::size_t count = 0;
  for (int first = 0; first < kCells; ++first) {
    for (const int second : {first + 1, first + kSide - 1, first + kSide, first + kSide + 1}) {
      const int across = second % kSide - first % kSide;
      if (second < kCells && across * across <= 1) actions[count++] = Move::pair(first, second);
    }
  }
  return actions;
}();

class MonteCarloEpisode final : public EpisodeOf<MonteCarloEpisode> {
 public:
  explicit MonteCarloEpisode(const Position& position)
      : position_(position), remaining_(position.cards_left()) {
    look();
  }

  Spaces spaces() const override { return {{kCells + 1}, cards::kDeckSize, kActions.size(), 200}; }

  bool step(std::size_t action) override {
    if (legal_[action] == 0) return false;
    position_.play(kActions[action]);
    if (action < kPairs) remaining_ -= 2;
    look();
    return true;
  }

  void observe(std::span<std::uint8_t> out) const override {
    std::ranges::copy(seen_, out.begin());
  }

  bool mask(std::span<std::uint8_t> out) const override {
    std::ranges::copy(legal_, out.begin());
    return can_move_;
  }

  int remaining() const override { return remaining_; }
  std::string move_text(std::size_t action) const override { return to_string(kActions[action]); }
  std::string text() const override { return position_text(position_); }

 private:
  void look() {
    std::array<std::uint8_t, kCells> ranks{};  // Each gap has one of its own.
    for (int cell = 0; cell < kCells; ++cell) {
      const std::optional<cards::Card> card = position_.card_at(cell);
      seen_[cell] = card ? card->index + 1 : 0;
      ranks[cell] = card ? card->rank() : cards::kDeckSize + cell;
    }
    seen_[kCells] = position_.stock_size();
    std::uint8_t any = 0;
    for (std::size_t pair = 0; pair < kPairs; ++pair) {
      legal_[pair] =
          static_cast<std::uint8_t>(ranks[kActions[pair].first] == ranks[kActions[pair].second]);
      any |= legal_[pair];
    }
    const Rule rule = position_.rule();
    const bool may_consolidate =
        (rule == Rule::free || (rule == Rule::stuck && any == 0)) && position_.has_gap_to_close();
    legal_[kPairs] = static_cast<std::uint8_t>(may_consolidate);
    can_move_ = any != 0 || may_consolidate;
  }

  Position position_;
  int remaining_;
  std::array<std::uint8_t, kCells + 1> seen_{};
  std::array<std::uint8_t, kPairs + 1> legal_{};
  bool can_move_ = false;
};

}  // namespace

const EnvironmentSpec kEnvironment{[](const Record& record) -> std::unique_ptr<Episode> {
  return std::make_unique<MonteCarloEpisode>(position_of(record));
}};

}  // namespace puzzlelab::montecarlo

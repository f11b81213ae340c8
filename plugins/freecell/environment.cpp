// The places are the game's columns, then its cells, then home. Action from * places + to moves one
// card. The observation is coded as `puzzles` is in `export --as npy`.

#include <algorithm>
#include <array>
#include <bit>

#include "datasets/records/record.hpp"
#include "games/freecell/move_text.hpp"
#include "play/environment.hpp"
#include "plugins/freecell/parts.hpp"

namespace puzzlelab::freecell {
namespace {

class FreeCellEpisode final : public EpisodeOf<FreeCellEpisode> {
 public:
  explicit FreeCellEpisode(const Board& board)
      : rules_(board.rules), home_(rules_.columns + rules_.cells), position_(board.position) {
    std::ranges::copy(places_of_cards(position_), places_.begin());
    for (const std::uint8_t rank : position_.home) remaining_ -= rank;
    for (int index = 0; index < home_; ++index) note_top(index);
  }

  Spaces spaces() const override {
    return {
        {cards::kDeckSize, 2}, cards::kDeckSize - 1, static_cast<std::size_t>(home_) * (home_ + 1)};
  }

  bool step(std::size_t action) override {
    const int from = static_cast<int>(action) / (home_ + 1);
    const int to = static_cast<int>(action) % (home_ + 1);
    const Move move{place(from), place(to)};
    if (!is_legal(position_, rules_, move)) return false;
    const Card card{tops_[from]};
    std::uint8_t* const seen = &places_[std::size_t{2} * card.index];
    seen[0] = move.to.code;
    seen[1] = move.to.is_column() ? position_.columns[to].size()
              : to == home_       ? card.rank() - 1
                                  : 0;
    apply(position_, move);
    note_top(from);
    if (to == home_) {
      --remaining_;
    } else {
      note_top(to);
    }
    return true;
  }

  void observe(std::span<std::uint8_t> out) const override {
    std::ranges::copy(places_, out.begin());
  }

  // A bit for each place. One pass lists the places that take each card, and one reads them off.
  bool mask(std::span<std::uint8_t> out) const override {
    std::array<std::uint32_t, kNoCard + 1> takers{};  // By kind().
    std::uint32_t empty = 0;
    for (int index = 0; index < home_; ++index) {
      empty |= static_cast<std::uint32_t>(tops_[index] == kNoCard) << index;
    }
    for (int column = 0; column < rules_.columns; ++column) {
      takers[kind({tops_[column]})] |= 1U << column;
    }
    const std::uint32_t empty_cells = empty >> rules_.columns << rules_.columns;
    const int other_colour = rules_.builds_by_suit() ? 0 : 1;
    std::uint32_t any = 0;
    std::ranges::fill(out, 0);
    for (std::uint32_t full = ~empty & ((1U << home_) - 1); full != 0; full &= full - 1) {
      const int from = std::countr_zero(full);
      const Card card{tops_[from]};
      std::uint32_t targets = takers[(kind(card) + cards::kSuits) ^ other_colour];
      targets |= rules_.kings_only() && card.rank() != cards::kRanks ? empty_cells : empty;
      targets |= static_cast<std::uint32_t>(can_go_home(position_, card)) << home_;
      any |= targets;
      for (; targets != 0; targets &= targets - 1) {
        out[from * (home_ + 1) + std::countr_zero(targets)] = 1;
      }
    }
    return any != 0;
  }

  int remaining() const override { return remaining_; }
  std::string move_text(std::size_t action) const override {
    const int number = static_cast<int>(action);
    return {place(number / (home_ + 1)).letter(), place(number % (home_ + 1)).letter()};
  }
  std::string text() const override { return puzzle_text(position_, rules_); }

 private:
  // Two ranks above a king, so that nothing fits on it.
  static constexpr std::uint8_t kNoCard = cards::kDeckSize + cards::kSuits;

  Place place(int index) const {
    if (index == home_) return Place::home();
    return index < rules_.columns ? Place::column(index) : Place::cell(index - rules_.columns);
  }

  // Cards that the building rule does not tell apart are of one kind.
  int kind(Card card) const {
    return rules_.builds_by_suit() ? card.index
                                   : card.index - card.suit() + static_cast<int>(card.is_red());
  }

  void note_top(int index) {
    tops_[index] = top_card(position_, place(index)).value_or(Card{kNoCard}).index;
  }

  Rules rules_;
  int home_;  // Its number among the places.
  int remaining_ = cards::kDeckSize;
  std::array<std::uint8_t, kMaxColumns + kMaxCells> tops_{};
  std::array<std::uint8_t, std::size_t{2} * cards::kDeckSize> places_{};
  Position position_;
};

}  // namespace

const EnvironmentSpec kEnvironment{[](const Record& record) -> std::unique_ptr<Episode> {
  return std::make_unique<FreeCellEpisode>(board_of(record));
}};

}  // namespace puzzlelab::freecell

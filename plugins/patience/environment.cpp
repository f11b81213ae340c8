// Action 0 deals, and action 1 + source * targets + target moves cards. The observation is the
// table of the cards in sight, each pile's count of face-down cards, the sizes of the stock and the
// reserve, and the base.

#include <algorithm>
#include <array>
#include <utility>

#include "datasets/records/record.hpp"
#include "games/patience/move_text.hpp"
#include "games/patience/position_text.hpp"
#include "play/environment.hpp"
#include "plugins/patience/parts.hpp"

namespace puzzlelab::patience {
namespace {

class ActionNumbers {
 public:
  explicit ActionNumbers(const Rules& rules) {
    // Only a space can take runs of several lengths from one pile.
    const bool has_choice = rules.splits_runs() && rules.spaces != Spaces::kings &&
                            rules.spaces != Spaces::none &&
                            rules.spaces != Spaces::reserve_then_waste;
    lengths_ = has_choice ? rules.max_rank : 1;
    const int places = rules.rows * rules.max_rank + rules.accordion;
    const auto add = [&](Zone zone, int sources, int targets) {
      first_source_[static_cast<int>(zone)] = std::exchange(sources_, sources_ + sources);
      first_target_[static_cast<int>(zone)] = std::exchange(targets_, targets_ + targets);
    };
    add(Zone::tableau, rules.piles * lengths_, rules.piles);
    add(Zone::cell, rules.cells, rules.cells);
    add(Zone::reserve, rules.stacked ? std::min(rules.reserve, 1) : rules.reserve, 0);
    add(Zone::waste, rules.stock > 0 && rules.deal_to == DealTo::waste ? 1 : 0, 0);
    add(Zone::foundation, rules.removable ? rules.foundation_count() : 0,
        rules.foundations ? 1 : 0);
    add(Zone::hole, 0, rules.hole ? 1 : 0);
    add(Zone::row, places, places);
  }

  std::size_t count() const { return 1 + static_cast<std::size_t>(sources_) * targets_; }

  std::size_t of(Move move) const {
    if (move == kDeal) return 0;
    const bool has_length = move.from.zone == Zone::tableau && lengths_ > 1;
    const std::size_t source =
        first_source_[static_cast<int>(move.from.zone)] +
        (has_length ? move.from.index * lengths_ + move.count - 1 : move.from.index);
    return 1 + source * targets_ + first_target_[static_cast<int>(move.to.zone)] + move.to.index;
  }

 private:
  std::array<int, 8> first_source_{};  // By zone.
  std::array<int, 8> first_target_{};
  int sources_ = 0;
  int targets_ = 0;
  int lengths_ = 1;
};

class PatienceEpisode final : public EpisodeOf<PatienceEpisode> {
 public:
  explicit PatienceEpisode(const Deal& deal)
      : rules_(deal.variant.rules), actions_(rules_), position_(deal.position) {
    look();
  }

  puzzlelab::Spaces spaces() const override {
    return {{table_size() + rules_.piles + 3}, kMaxCards, actions_.count(), 1000, 40'000};
  }

  bool step(std::size_t action) override {
    const Move* move = move_of(action);
    if (move == nullptr) return false;
    const Move made = *move;
    const std::size_t waste = position_.waste.size();
    apply(rules_, position_, made);
    // The two commonest kinds of step change little. With two decks, twins may change rows.
    const bool is_simple = !rules_.two_decks && rules_.spaces < Spaces::reserve_then_any;
    if (is_simple && position_.waste.size() > waste && !position_.stock.empty()) {
      look_at_waste(waste);
    } else if (is_simple && made.to.zone == Zone::tableau && made.from.zone != Zone::reserve) {
      look_at_piles(made);
    } else {
      look();
    }
    return true;
  }

  void observe(std::span<std::uint8_t> out) const override {
    std::copy_n(seen_.begin(), out.size(), out.begin());
  }

  bool mask(std::span<std::uint8_t> out) const override {
    std::fill(out.begin(), out.end(), 0);
    for (const Move move : legal_) out[actions_.of(move)] = 1;
    return !legal_.empty();
  }

  int remaining() const override { return cards_left_; }
  std::string text() const override { return position_text(rules_, position_); }

  std::string move_text(std::size_t action) const override {
    const Move* move = move_of(action);
    return move == nullptr
               ? ""
               : patience::move_text(rules_, *move, moved_card(rules_, position_, *move));
  }

 private:
  std::size_t table_size() const { return rules_.card_count() * kTableColumns; }

  void look() {
    legal_moves(rules_, position_, legal_);
    cards_left_ = cards_left(rules_, position_);
    write_card_table(rules_, position_, false, seen_);
    std::uint8_t* rest =
        std::copy(position_.hidden.begin(), position_.hidden.end(), &seen_[table_size()]);
    const Pile& reserve = position_.reserve;
    rest[0] = static_cast<std::uint8_t>(position_.stock.size());
    rest[1] = static_cast<std::uint8_t>(reserve.size() -
                                        std::count(reserve.begin(), reserve.end(), kNoCard));
    rest[2] = static_cast<std::uint8_t>(position_.base);
  }

  // Shows the cards of a pile from that height up.
  void show(std::span<const Card> pile, std::size_t first, Place place) {
    for (std::size_t under = first; under < pile.size(); ++under) {
      std::uint8_t* row = &seen_[pile[under].index * kTableColumns];
      row[0] = zone_code(place.zone);
      row[1] = place.index;
      row[2] = static_cast<std::uint8_t>(under);
    }
  }

  void look_at_waste(std::size_t had) {
    std::erase_if(legal_, [](Move move) { return move.from.zone == Zone::waste; });
    add_waste_moves(rules_, position_, legal_);
    show(position_.waste, had, {Zone::waste});
    seen_[table_size() + rules_.piles] = static_cast<std::uint8_t>(position_.stock.size());
  }

  void look_at_piles(Move made) {
    legal_moves(rules_, position_, legal_);
    cards_left_ += static_cast<int>(made.from.zone == Zone::foundation);
    const Pile& to = position_.tableau[made.to.index];
    show(to, to.size() - made.count, made.to);
    if (made.from.zone != Zone::tableau || position_.tableau[made.from.index].empty()) return;
    const Pile& from = position_.tableau[made.from.index];
    show(from, from.size() - 1, made.from);
    seen_[table_size() + made.from.index] = position_.hidden[made.from.index];
  }

  const Move* move_of(std::size_t action) const {
    const auto found = std::find_if(legal_.begin(), legal_.end(),
                                    [&](Move move) { return actions_.of(move) == action; });
    return found == legal_.end() ? nullptr : &*found;
  }

  Rules rules_;
  ActionNumbers actions_;
  Position position_;
  std::vector<Move> legal_;
  int cards_left_ = 0;
  std::array<std::uint8_t, kMaxCards*(kTableColumns + 1) + 3> seen_{};
};

}  // namespace

const EnvironmentSpec kEnvironment{[](const Record& record) -> std::unique_ptr<Episode> {
  return std::make_unique<PatienceEpisode>(deal_of(record));
}};

}  // namespace puzzlelab::patience

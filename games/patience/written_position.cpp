#include "games/patience/written_position.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/patience/deal.hpp"
#include "games/patience/rules_text.hpp"

namespace puzzlelab::patience {
namespace {

void require_room(std::string_view place, std::size_t cards, int room) {
  if (cards <= static_cast<std::size_t>(room)) return;
  throw InputError(room == 0 ? fmt::format("these rules have no {}", place)
                             : fmt::format("these rules have {} in the {}, not {}",
                                           count_of(room, "card"), place, cards));
}

void require_cards(std::string_view place, const Pile& pile, int room) {
  require_room(place, pile.size(), room);
  if (std::count(pile.begin(), pile.end(), kNoCard) > 0)
    throw InputError(fmt::format("the {} cannot have a gap", place));
}

void place_piles(const Rules& rules, WrittenPosition& written, Position& position) {
  const std::size_t wanted = rules.accordion > 0 ? 1 : rules.piles + rules.rows;
  if (written.piles.size() != wanted) {
    throw InputError(fmt::format(
        "the deal has {}, but these rules have {}",
        count_of(written.piles.size(), rules.rows + rules.accordion > 0 ? "row" : "pile"), wanted));
  }
  if (rules.rows + rules.accordion == 0) {
    for (const Pile& pile : written.piles) require_cards("tableau", pile, kMaxCards);
    position.tableau = std::move(written.piles);
    position.hidden = std::move(written.hidden);
    return;
  }
  for (const Pile& row : written.piles) {
    if (rules.rows > 0 && std::ssize(row) != rules.max_rank) {
      throw InputError(
          fmt::format("a row has {}, not {}", count_of(row.size(), "place"), rules.max_rank));
    }
    for (const Card card : row)
      position.row.push_back(rules.rows > 0 && card.rank() == 1 ? kNoCard : card);
  }
  if (rules.accordion == 0) return;
  require_cards("accordion", position.row, rules.accordion);
  if (position.row.empty()) throw InputError("the accordion has no card");
}

void place_home(const Rules& rules, const WrittenPosition& written, Position& position) {
  const Pile home = written.home.value_or(Pile());
  require_cards("foundations", home, rules.foundations ? rules.card_count() : 0);
  if (written.base && (rules.base != 0 || *written.base > rules.max_rank)) {
    throw InputError("a deal under these rules cannot choose that base");
  }
  if (rules.base == 0 && !written.base && (written.home_has_tops || home.empty())) {
    throw InputError(
        "the deal must say which rank is the base: by 'foundations', or by 'base' in a line");
  }
  if (rules.base == 0) position.base = written.base ? *written.base : home.front().rank();
  if (!written.home && rules.starts_home == StartsHome::all) {
    std::fill_n(position.home.begin(), rules.foundation_count(), 1);
  }
  for (const Card card : home) {
    // A top card starts a foundation of its own.
    const Card lowest = written.home_has_tops ? Card::of(position.base, card.suit()) : card;
    const int at = card.rank() > rules.max_rank ? -1 : foundation_for(rules, position, lowest);
    if (at < 0)
      throw InputError(fmt::format("{} does not fit on the foundations", to_string(card)));
    position.home[at] = static_cast<std::uint8_t>(height_of(rules, position, card) + 1);
  }
  for (const int height : position.home) {
    if (rules.whole_suits && height % rules.max_rank != 0)
      throw InputError("under these rules only whole suits are on the foundations");
  }
}

void require_whole_pack(const Rules& rules, const Position& position) {
  std::array<int, 256> copies{};
  for (const Pile& pile : position.tableau) {
    for (const Card card : pile) ++copies[card.index];
  }
  for (const Pile* pile : {&position.cells, &position.reserve, &position.stock, &position.waste,
                           &position.hole, &position.row}) {
    for (const Card card : *pile) ++copies[card.index];
  }
  std::vector<std::string> surplus;
  std::vector<std::string> missing;
  for (std::uint8_t index = 0; index < cards::kDeckSize; ++index) {
    const Card card{index};
    const bool is_used = card.rank() <= rules.max_rank && (rules.rows == 0 || card.rank() > 1);
    for (int home = card.suit(); is_used && home < rules.foundation_count();
         home += cards::kSuits) {
      if (position.home[home] > height_of(rules, position, card)) ++copies[index];
    }
    const int wanted = is_used ? rules.decks() : 0;
    if (copies[index] > wanted) surplus.push_back(to_string(card));
    if (copies[index] < wanted && rules.accordion == 0) missing.push_back(to_string(card));
  }
  std::vector<std::string> faults;
  if (!surplus.empty()) faults.push_back("has too many of " + joined(surplus));
  if (!missing.empty()) faults.push_back("lacks " + joined(missing));
  if (!faults.empty()) throw InputError("the deal " + joined(faults, ", and "));
}

bool is_unmarked_opening(const Rules& rules, const Position& position) {
  const Position dealt = lay_out(rules, ordered_pack(rules));
  for (int pile = 0; pile < rules.piles; ++pile) {
    if (position.hidden[pile] > 0 || position.tableau[pile].size() != dealt.tableau[pile].size())
      return false;
  }
  return position.stock.size() == dealt.stock.size();
}

// Until the stock deals to them, the face-up cards of a pile are all built on each other. So others
// are face-down cards without their mark, which only the opening layout can make good.
void check_face_up_cards(const Rules& rules, Position& position) {
  if (rules.deal_to == DealTo::tableau && std::ssize(position.stock) < rules.stock) return;
  for (int pile = 0; pile < rules.piles; ++pile) {
    const Pile& held = position.tableau[pile];
    for (std::size_t at = position.hidden[pile] + 1; at < held.size(); ++at) {
      if (lies_on(rules, position, rules.build, held[at], held[at - 1])) continue;
      if (is_unmarked_opening(rules, position)) {
        position.hidden = lay_out(rules, ordered_pack(rules)).hidden;
        return;
      }
      throw InputError(fmt::format(
          "{} in pile {} cannot be face up under {}: a lower-case suit marks a face-down card",
          to_string(held[at - 1]), pile + 1, to_string(held[at])));
    }
  }
}

}  // namespace

void WrittenPosition::add_pile() {
  piles.emplace_back();
  hidden.push_back(0);
}

void WrittenPosition::add_to_pile(const Rules& rules, std::string_view word) {
  Pile& pile = piles.back();
  pile.push_back(written_card(word));
  if (!rules.face_down || word.empty() || word.back() == to_upper(word.back())) return;
  if (++hidden.back() != pile.size()) {
    throw InputError(fmt::format("{} in pile {} is face down, but lies on a card that is face up",
                                 quote(word), piles.size()));
  }
}

Card written_card(std::string_view word) {
  if (word.empty() || word == ".") return kNoCard;
  if (const std::optional<Card> card = parse_solvitaire_card(word)) return *card;
  throw InputError(quote(word) + " is not a card" +
                   (word == "##" ? ": a deal must name its face-down cards too" : ""));
}

Position position_from(const Rules& rules, WrittenPosition written) {
  Position position = empty_position(rules);
  place_piles(rules, written, position);
  place_home(rules, written, position);
  require_cards("stock", written.stock, rules.stock);
  require_cards("waste", written.waste, rules.deal_to == DealTo::waste ? rules.stock : 0);
  require_room("stock and waste", written.stock.size() + written.waste.size(), rules.stock);
  require_cards("hole", written.hole, rules.hole ? rules.card_count() : 0);
  require_room("cells", written.cells.size(), rules.cells);
  require_room("reserve", written.reserve.size(), rules.reserve);
  if (rules.stacked) require_cards("reserve", written.reserve, rules.reserve);
  position.stock = std::move(written.stock);
  position.waste = std::move(written.waste);
  position.hole = std::move(written.hole);
  position.reserve = std::move(written.reserve);
  std::copy(written.cells.begin(), written.cells.end(), position.cells.begin());
  if (!rules.stacked) position.reserve.resize(rules.reserve, kNoCard);
  if (rules.hole && position.hole.empty()) {
    if (!rules.hole_base) throw InputError("the deal has no card in the hole");
    position.hole = {*rules.hole_base};
  }
  require_whole_pack(rules, position);
  if (rules.face_down) check_face_up_cards(rules, position);
  settle(rules, position);
  return position;
}

}  // namespace puzzlelab::patience

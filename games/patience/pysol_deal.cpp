#include <algorithm>
#include <array>
#include <string_view>

#include "core/error.hpp"
#include "games/patience/deal.hpp"
#include "games/patience/rules_text.hpp"

namespace puzzlelab::patience {
namespace {

constexpr std::array<std::string_view, 8> kPysolGames{
    "klondike",           "golf", "black-hole", "simple-simon",
    "beleaguered-castle", "fan",  "free-cell",  "bakers-game"};

// Without the rules that players of one game disagree on, none of which changes its deal.
Rules without_house_rules(Rules rules) {
  rules.spaces = Spaces::any;
  rules.runs = Runs::none;
  rules.removable = rules.hole_wraps = rules.redeal = false;
  rules.draw = 1;
  rules.cells = 0;
  return rules;
}

}  // namespace

bool has_pysol_deal(const Rules& rules) {
  static const auto known = [] {
    std::array<Rules, kPysolGames.size()> all;
    for (std::size_t at = 0; at < all.size(); ++at)
      all[at] = without_house_rules(parse_rules(kPysolGames[at]));
    return all;
  }();
  return std::count(known.begin(), known.end(), without_house_rules(rules)) > 0;
}

Position pysol_deal(const Rules& rules, const cards::Deck& deck) {
  if (!has_pysol_deal(rules)) {
    throw InputError(
        "PySolFC's deals are known only for klondike, golf, black-hole, simple-simon, "
        "beleaguered-castle, fan, free-cell and bakers-game");
  }
  Position position = empty_position(rules);
  Pile pack(deck.rbegin(), deck.rend());
  const auto deal_row = [&](int first, int count, int step = 1) {
    for (int pile = first; count-- > 0 && !pack.empty(); pile += step) {
      position.tableau[pile].push_back(pack.back());
      pack.pop_back();
    }
  };
  if (rules.starts_home == StartsHome::all) {
    std::erase_if(pack, [](Card card) { return card.rank() == 1; });
    std::fill_n(position.home.begin(), cards::kSuits, 1);
  }
  if (rules.hole && rules.hole_base) {
    std::erase(pack, *rules.hole_base);
    position.hole = {*rules.hole_base};
  }
  if (rules.face_down) {  // Klondike.
    for (int count = rules.piles - 1; count > 0; --count) deal_row(rules.piles - 1, count, -1);
    deal_row(rules.piles - 1, rules.piles, -1);
    for (int pile = 0; pile < rules.piles; ++pile)
      position.hidden[pile] = static_cast<std::uint8_t>(pile);
  } else if (rules.diagonal) {  // Simple Simon.
    for (int count = rules.piles - 1; count >= 3; --count) deal_row(0, count);
    deal_row(0, rules.piles);
  } else if (rules.piles == 18) {  // Fan, whose last pile gets one card.
    for (int row = 0; row < 3; ++row) deal_row(0, rules.piles - 1);
    deal_row(rules.piles - 1, 1);
  } else {
    while (static_cast<int>(pack.size()) > (rules.stock > 0 ? rules.stock + 1 : 0))
      deal_row(0, rules.piles);
  }
  if (rules.hole && !rules.hole_base) {
    position.hole = {pack.back()};
    pack.pop_back();
  }
  position.stock = pack;
  settle(rules, position);
  return position;
}

}  // namespace puzzlelab::patience

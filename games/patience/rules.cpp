#include "games/patience/rules.hpp"

#include <string>

#include "core/error.hpp"

namespace puzzlelab::patience {
namespace {

void refuse_if(bool impossible, const std::string& why) {
  if (impossible) throw InputError(why);
}

void require_one_goal(const Rules& rules) {
  std::string goals;
  int count = 0;
  const auto note = [&](bool on, const char* key) {
    if (on) goals += (count++ == 0 ? "" : " and ") + std::string(key);
  };
  note(rules.foundations, "'foundations'");
  note(rules.hole, "'hole'");
  note(rules.rows > 0, "'sequences'");
  note(rules.accordion > 0, "'accordion'");
  refuse_if(count == 0,
            "the game has no goal: it needs 'foundations', 'hole', 'sequences' or 'accordion'");
  refuse_if(count > 1, "a game has one goal, but " + goals + " are on" +
                           (rules.foundations ? " (foundations are present by default)" : ""));
}

void require_row_game(const Rules& rules) {
  const std::string goal = rules.rows > 0 ? "'sequences'" : "'accordion'";
  refuse_if(rules.piles > 0, goal + " needs a 'tableau piles.count' of 0");
  refuse_if(rules.cells + rules.stock + rules.reserve > 0,
            goal + " cannot be mixed with 'cells', 'stock' or 'reserve'");
  if (rules.rows > 0) {
    refuse_if(rules.rows != cards::kSuits * rules.decks(),
              "'sequences.count' must be 4, or 8 with 'two decks'");
    refuse_if(rules.max_rank < 2, "'sequences' needs a 'max rank' of 2 or more");
    refuse_if(rules.row_build == Build::none, "'sequences.build policy' cannot be 'no-build'");
    return;
  }
  refuse_if(rules.accordion > rules.card_count(),
            "'accordion.size' is more than the " + std::to_string(rules.card_count()) + " cards");
  refuse_if((rules.jumps_left | rules.jumps_right) == 0, "'accordion.moves' lists no move");
  refuse_if(rules.matches == 0, "'accordion.build policies' lists no policy");
}

void require_enough_cards(const Rules& rules) {
  int dealt = rules.filled_cells + rules.stock + rules.reserve + (rules.hole ? 1 : 0);
  if (rules.starts_home == StartsHome::one) ++dealt;
  if (rules.starts_home == StartsHome::all) dealt += rules.foundation_count();
  const std::string counts = "'stock.size', 'reserve.size', 'cells.pre-filled' and the starting " +
                             std::string("cards take ") + std::to_string(dealt) + " of " +
                             std::to_string(rules.card_count()) + " cards";
  refuse_if(dealt > rules.card_count(), counts);
  refuse_if(dealt < rules.card_count() && rules.piles == 0,
            counts + ", and a 'tableau piles.count' of 0 leaves no place for the rest");
  refuse_if(rules.filled_cells > rules.cells, "'cells.pre-filled' is more than 'cells.count'");
}

void require_stock(const Rules& rules) {
  const bool waste = rules.stock > 0 && rules.deal_to == DealTo::waste;
  const bool refills =
      rules.spaces == Spaces::reserve_then_any || rules.spaces == Spaces::reserve_then_waste;
  refuse_if(refills && !(rules.reserve > 0 && rules.stacked),
            "this 'tableau piles.spaces policy' needs a 'reserve.size' and 'reserve.stacked'");
  refuse_if(rules.spaces == Spaces::waste_then_stock && !waste,
            "this 'tableau piles.spaces policy' needs a 'stock' that is dealt to the waste");
  if (rules.stock == 0 || waste) return;
  refuse_if(rules.redeal, "'stock.redeal' needs the 'stock.deal type' 'waste'");
  refuse_if(rules.draw != 1, "'stock.deal count' needs the 'stock.deal type' 'waste'");
  refuse_if(rules.deal_to == DealTo::hole && !rules.hole,
            "the 'stock.deal type' 'hole' needs 'hole.present'");
  refuse_if(rules.deal_to == DealTo::tableau && rules.piles == 0,
            "the 'stock.deal type' 'tableau piles' needs a 'tableau piles.count'");
}

void require_goal_cards(const Rules& rules) {
  refuse_if(rules.base > rules.max_rank, "'foundations.base card' is above 'max rank'");
  refuse_if(rules.hole && rules.hole_base && rules.hole_base->rank() > rules.max_rank,
            "'hole.base card' is above 'max rank'");
  refuse_if(!rules.foundations && (rules.starts_home != StartsHome::none || rules.base != 1 ||
                                   rules.removable || rules.whole_suits),
            "the other keys of 'foundations' need 'foundations.present'");
  refuse_if(rules.whole_suits && (rules.starts_home != StartsHome::none || rules.removable),
            "'foundations.only complete pile moves' cannot be mixed with 'foundations.initial "
            "cards' or 'foundations.removable'");
}

}  // namespace

void require_playable(const Rules& rules) {
  require_one_goal(rules);
  require_goal_cards(rules);
  if (rules.rows > 0 || rules.accordion > 0) {
    require_row_game(rules);
  } else {
    require_enough_cards(rules);
  }
  require_stock(rules);
}

}  // namespace puzzlelab::patience

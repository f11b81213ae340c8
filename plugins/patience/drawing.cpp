#include "plugins/cards/drawing.hpp"

#include <algorithm>

#include "games/patience/move_text.hpp"
#include "plugins/patience/parts.hpp"

namespace puzzlelab::patience {
namespace {

// Lays places side by side, each under its name in moves, and starts a new row where one is full.
class TableDrawing {
 public:
  TableDrawing(const Rules& rules, int across) : rules_(rules), across_(across) {}

  render::Point next(const std::string& name) {
    if (at_.x >= across_) new_row();
    drawing.add(render::Text{{at_.x + 0.5, at_.y + 0.12}, 0.22, name, render::kGrey});
    return {at_.x++, at_.y + 0.28};
  }

  render::Point next(Zone zone, std::size_t index = 0) {
    return next(place_text(rules_, {zone, static_cast<std::uint8_t>(index)}));
  }

  void new_row() {
    if (at_.x > 0) at_ = {0, drawing.height + 0.1};
  }

  void add_place(Zone zone, std::size_t index, Card card, const std::string& name) {
    cards::draw_place(drawing, next(zone, index),
                      card == kNoCard ? std::nullopt : std::optional(card), name);
  }

  void add_places(Zone zone, const Pile& places, const std::string& name) {
    for (std::size_t at = 0; at < places.size(); ++at) add_place(zone, at, places[at], name);
  }

  void add_top(Zone zone, const Pile& pile, const std::string& name) {
    add_place(zone, 0, pile.empty() ? kNoCard : pile.back(), name);
  }

  void add_stock(const std::string& name, std::size_t count) {
    cards::draw_stock(drawing, next(name), count);
  }

  render::Drawing drawing;

 private:
  const Rules& rules_;
  int across_;
  render::Point at_;
};

void draw_other_places(const Rules& rules, const Position& position, TableDrawing& table) {
  if (rules.stock > 0) table.add_stock("deal", position.stock.size());
  if (rules.stock > 0 && rules.deal_to == DealTo::waste)
    table.add_top(Zone::waste, position.waste, "waste");
  if (rules.hole) table.add_top(Zone::hole, position.hole, "hole");
  table.add_places(Zone::cell, position.cells, "cell");
  for (int home = 0; home < rules.foundation_count(); ++home) {
    table.add_place(Zone::foundation, home,
                    position.home.at(home) > 0 ? home_card(rules, position, home) : kNoCard,
                    "home");
  }
  table.new_row();
  if (!rules.stacked) {
    table.add_places(Zone::reserve, position.reserve, "reserve");
  } else if (rules.reserve > 0) {
    if (position.reserve.size() > 1) table.add_stock("reserve", position.reserve.size() - 1);
    table.add_top(Zone::reserve, position.reserve, "reserve");
  }
  table.new_row();
  table.add_places(Zone::row, position.row, "");
  table.new_row();
}

render::Drawing draw_layout(const State& state) {
  constexpr int kMostAcross = 13;
  constexpr int kLeastAcross = 8;
  const Rules& rules = patience_state(state).rules();
  const Position& position = patience_state(state).position();
  const int lines = (rules.piles + kMostAcross - 1) / kMostAcross;
  TableDrawing table(rules, rules.rows > 0 ? rules.max_rank
                            : lines == 0
                                ? kMostAcross
                                : std::max(kLeastAcross, (rules.piles + lines - 1) / lines));
  draw_other_places(rules, position, table);
  for (std::size_t pile = 0; pile < position.tableau.size(); ++pile) {
    cards::draw_column(table.drawing, table.next(Zone::tableau, pile), position.tableau[pile],
                       position.hidden[pile]);
  }
  return table.drawing;
}

}  // namespace

const render::Drawer kDrawer{draw_layout, [](const State& state) { return state.title(); }};

}  // namespace puzzlelab::patience

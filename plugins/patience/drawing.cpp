#include "plugins/cards/drawing.hpp"

#include <algorithm>

#include "games/patience/move_text.hpp"
#include "plugins/patience/parts.hpp"

namespace puzzlelab::patience {
namespace {

// Lays places side by side, and starts a new row where one is full.
class TableDrawing {
 public:
  explicit TableDrawing(int across) : across_(across) {}

  render::Point next() {
    if (at_.x >= across_) new_row();
    return {at_.x++, at_.y};
  }

  void new_row() {
    if (at_.x > 0) at_ = {0, drawing.height + 0.1};
  }

  void add_place(Card card, const std::string& name) {
    cards::draw_place(drawing, next(), card == kNoCard ? std::nullopt : std::optional(card), name);
  }

  void add_top(const Pile& pile, const std::string& name) {
    add_place(pile.empty() ? kNoCard : pile.back(), name);
  }

  render::Drawing drawing;

 private:
  int across_;
  render::Point at_;
};

void draw_other_places(const Rules& rules, const Position& position, TableDrawing& table) {
  if (rules.stock > 0) cards::draw_stock(table.drawing, table.next(), position.stock.size());
  if (rules.stock > 0 && rules.deal_to == DealTo::waste) table.add_top(position.waste, "waste");
  if (rules.hole) table.add_top(position.hole, "hole");
  for (const Card card : position.cells) table.add_place(card, "cell");
  for (int foundation = 0; foundation < rules.foundation_count(); ++foundation)
    table.add_place(
        position.home.at(foundation) > 0 ? home_card(rules, position, foundation) : kNoCard,
        "home");
  table.new_row();
  if (rules.stacked && rules.reserve > 0) table.add_top(position.reserve, "reserve");
  for (const Card card : rules.stacked ? Pile() : position.reserve)
    table.add_place(card, "reserve");
  table.new_row();
  for (const Card card : position.row) table.add_place(card, "");
  table.new_row();
}

render::Drawing draw_layout(const State& state) {
  constexpr int kMostAcross = 13;
  const Rules& rules = patience_state(state).rules();
  const Position& position = patience_state(state).position();
  const int lines = (rules.piles + kMostAcross - 1) / kMostAcross;
  TableDrawing table(rules.rows > 0 ? rules.max_rank
                     : lines == 0   ? kMostAcross
                                    : std::max(7, (rules.piles + lines - 1) / lines));
  draw_other_places(rules, position, table);
  for (std::size_t pile = 0; pile < position.tableau.size(); ++pile) {
    const render::Point corner = table.next();
    const std::string name = place_text(rules, {Zone::tableau, static_cast<std::uint8_t>(pile)});
    table.drawing.add(render::Text{{corner.x + 0.5, corner.y + 0.12}, 0.22, name, render::kGrey});
    cards::draw_column(table.drawing, {corner.x, corner.y + 0.28}, position.tableau[pile],
                       position.hidden[pile]);
  }
  return table.drawing;
}

}  // namespace

const render::Drawer kDrawer{draw_layout, [](const State& state) { return state.title(); }};

}  // namespace puzzlelab::patience

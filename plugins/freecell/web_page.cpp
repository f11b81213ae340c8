#include <algorithm>

#include "core/state.hpp"

#include "games/freecell/runs.hpp"
#include "games/freecell/state.hpp"
#include "plugins/cards/embedded.hpp"
#include "plugins/cards/web_page.hpp"
#include "plugins/freecell/embedded.hpp"
#include "plugins/freecell/parts.hpp"
#include "render/pages/layout.hpp"
#include "render/template.hpp"

namespace puzzlelab::freecell {
namespace {

using cards::Card;
using cards::kRanks;
using cards::kSuits;

constexpr int kMostBases = 2;
constexpr int kFirstPlaceWay = 1 + kMostBases;

// Cells at the top left, home at the top right, and the columns centred below.
struct Geometry {
  Rules rules;

  static int spot(int half_places, int row) { return 64 * half_places + row; }
  int width() const { return std::max(rules.columns, rules.cells + kSuits); }
  int home(int suit) const { return spot(2 * (width() - kSuits + suit), 0); }
  int bottom(Place place) const {
    if (place.is_cell()) return spot(2 * place.index(), 0);
    return spot(width() - rules.columns + 2 * place.index(), 1);
  }

  std::vector<Place> places() const {
    std::vector<Place> all;
    all.reserve(rules.columns + rules.cells);
    for (int column = 0; column < rules.columns; ++column) all.push_back(Place::column(column));
    for (int cell = 0; cell < rules.cells; ++cell) all.push_back(Place::cell(cell));
    return all;
  }
};

void add_card(const Geometry& geometry, Card card, TemplateData& data) {
  describe_card(card, data).number("rank", card.rank()).number("home", geometry.home(card.suit()));
  data.flag("ace", card.rank() == 1);
  data.add_to("ways").number("way", 0).flag("dealt", true);
  data.lists["bases"].clear();  // Else a king would get the page's list of that name.
  if (card.rank() < kRanks) {
    data.add_to("next").number("card", Card::of(card.rank() + 1, card.suit()).index);
    for (int suit = 0, way = 0; suit < kSuits; ++suit) {
      const Card base = Card::of(card.rank() + 1, suit);
      if (!can_stack(geometry.rules, card, base)) continue;
      data.add_to("bases").number("base", ++way).number("card", base.index);
      data.add_to("ways").number("way", way);
    }
  }
  int way = kFirstPlaceWay;
  for (const Place place : geometry.places()) {
    if (place.is_cell() || !geometry.rules.kings_only() || card.rank() == kRanks) {
      data.add_to("ways").number("way", way);
    }
    ++way;
  }
}

TemplateData board(const State& start) {
  const Geometry geometry{dynamic_cast<const FreeCellState&>(start).rules()};
  TemplateData data;
  data.number("width", geometry.width());
  data.flag("by_suit", geometry.rules.builds_by_suit())
      .flag("kings_only", geometry.rules.kings_only());
  for (int base = 1; base <= kMostBases; ++base) data.add_to("bases").number("base", base);
  int ways = kFirstPlaceWay;
  for (const Place place : geometry.places()) {
    TemplateData& item = data.add_to("places").number("spot", geometry.bottom(place));
    item.text("name", std::string(1, place.letter())).flag("column", place.is_column());
    item.add_to("way").number("n", ways++);
  }
  for (int way = 0; way < ways; ++way) data.add_to("all_ways").number("way", way);
  for (int suit = 0; suit < kSuits; ++suit) {
    TemplateData& home = data.add_to("places").number("spot", geometry.home(suit));
    home.text("name", describe_card(Card::of(1, suit), home).texts.at("suit"));
    data.add_to("kings")
        .number("card", Card::of(kRanks, suit).index)
        .number("home", geometry.home(suit));
  }
  for (int rank = kRanks; rank >= 1; --rank) {
    for (int suit = 0; suit < kSuits; ++suit)
      add_card(geometry, Card::of(rank, suit), data.add_to("cards"));
  }
  return data;
}

std::vector<int> numbers(const State& start) {
  const auto& state = dynamic_cast<const FreeCellState&>(start);
  const Geometry geometry{state.rules()};
  std::vector<int> spots(cards::kDeckSize);
  for (std::uint8_t index = 0; index < cards::kDeckSize; ++index) {
    spots[index] = geometry.home(Card{index}.suit());
  }
  for (const Place place : geometry.places()) {
    int spot = geometry.bottom(place);
    if (place.is_column()) {
      for (const Card card : state.position().columns[place.index()]) spots[card.index] = spot++;
    } else if (const std::optional<Card> card = top_card(state.position(), place)) {
      spots[card->index] = spot;
    }
  }
  return spots;
}

// The page moves one card at a time.
Moves solution(const State& start, std::string_view moves) {
  auto state = dynamic_cast<const FreeCellState&>(start);
  Moves singles;
  for (const std::string& move : start.split_moves(moves)) {
    const auto run = state.parse(move);
    for (const auto single : expand_run(state.position(), state.rules(), run.move, run.count)) {
      const Card card = top_card(state.position(), single.from).value_or(Card{});
      singles.push_back(card_label(card) + ' ' + single.to.letter());
      state.apply(std::string{single.from.letter(), single.to.letter()});
    }
  }
  return singles;
}

}  // namespace

const render::PageLayout kPageLayout{
    embedded::freecell::page_html,
    embedded::freecell::page_css,
    board,
    numbers,
    solution,
    "The cards need a mouse or a finger. For keys, run: puzzlelab play freecell.",
    embedded::cards::page_css};

}  // namespace puzzlelab::freecell

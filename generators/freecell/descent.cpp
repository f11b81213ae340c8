#include "generators/freecell/descent.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "core/random.hpp"
#include "games/freecell/move.hpp"
#include "generators/cards/descent.hpp"

namespace puzzlelab::freecell {
namespace {

// What a move is worth before noise. Digging adds to it where the column hides a card that could
// go home, and more the nearer that card lies to the top.
constexpr int kGoingHome = 100;
constexpr int kStacking = 40;
constexpr int kStartingAColumn = 10;
constexpr int kBreakingASequence = -45;
constexpr int kDigging = 24;
constexpr int kNoise = 16;

class Play {
 public:
  using Puzzle = DescentStart;
  // What each card lies on, so the order of cells and of columns does not count.
  using Key = std::array<char, cards::kDeckSize>;

  struct Move {
    freecell::Move places;
    Card card;
    int worth;
  };

  void start(const DescentStart& start) {
    position_ = start.position;
    rules_ = start.rules;
    key_.fill(kHome);
    for (const Column& column : position_.columns) {
      char below = kTable;
      for (const Card card : column) {
        key_[card.index] = std::exchange(below, static_cast<char>(card.index));
      }
    }
    for (const std::optional<Card>& cell : position_.cells) {
      if (cell) key_[cell->index] = kCell;
    }
  }

  void play(Move move) { carry(move.card, move.places.from, move.places.to); }
  void undo(Move move) { carry(move.card, move.places.to, move.places.from); }
  const Key& key() const { return key_; }
  static int cards_in_all() { return cards::kDeckSize; }
  int cards_removed() const {
    return std::accumulate(position_.home.begin(), position_.home.end(), 0);
  }
  static std::string text(Move move) {
    return {move.places.from.letter(), move.places.to.letter()};
  }

  void add_moves(Random& random, std::vector<Move>& moves) const {
    const auto first = static_cast<std::ptrdiff_t>(moves.size());
    const auto add_moves_of = [&](Card card, Place from, int worth) {
      for_each_target(card, from, [&](Place to, int gain) {
        const Move move{{from, to}, card, worth + gain + static_cast<int>(random.below(kNoise))};
        const auto is_worse = [](const Move& a, const Move& b) { return a.worth < b.worth; };
        moves.insert(std::upper_bound(moves.begin() + first, moves.end(), move, is_worse), move);
      });
    };
    for (int index = 0; index < rules_.cells; ++index) {
      if (const std::optional<Card> card = position_.cells[index]) {
        add_moves_of(*card, Place::cell(index), 0);
      }
    }
    for (int index = 0; index < rules_.columns; ++index) {
      const Column& column = position_.columns[index];
      if (!column.empty())
        add_moves_of(column.top(), Place::column(index), worth_of_leaving(column));
    }
  }

 private:
  static constexpr char kHome = 'h';
  static constexpr char kCell = 'c';
  static constexpr char kTable = 't';

  void carry(Card card, Place from, Place to) {
    if (from.is_home()) --position_.home[card.suit()];
    if (from.is_cell()) position_.cells[from.index()].reset();
    if (from.is_column()) position_.columns[from.index()].pop();
    if (to.is_home()) {
      ++position_.home[card.suit()];
      key_[card.index] = kHome;
    } else if (to.is_cell()) {
      position_.cells[to.index()] = card;
      key_[card.index] = kCell;
    } else {
      Column& column = position_.columns[to.index()];
      key_[card.index] = column.empty() ? kTable : static_cast<char>(column.top().index);
      column.push(card);
    }
  }

  int worth_of_leaving(const Column& column) const {
    const int top = column.size() - 1;
    int worth = top > 0 && can_stack(rules_, column[top], column[top - 1]) ? kBreakingASequence : 0;
    for (int depth = top - 1; depth >= 0; --depth) {
      if (can_go_home(position_, column[depth])) worth += kDigging * 2 / (top - depth + 1);
    }
    return worth;
  }

  // Empty cells are alike, and so are empty columns: the first of each will do.
  template <class Visit>
  void for_each_target(Card card, Place from, Visit visit) const {
    if (can_go_home(position_, card)) visit(Place::home(), kGoingHome);
    bool may_start_column = !rules_.kings_only() || card.rank() == cards::kRanks;
    for (int index = 0; index < rules_.columns; ++index) {
      const Column& column = position_.columns[index];
      if (!column.empty()) {
        if (can_stack(rules_, card, column.top())) visit(Place::column(index), kStacking);
      } else if (std::exchange(may_start_column, false)) {
        visit(Place::column(index), kStartingAColumn);
      }
    }
    for (int index = 0; index < rules_.cells && from.is_column(); ++index) {
      if (!position_.cells[index]) return visit(Place::cell(index), 0);
    }
  }

  Position position_;
  Rules rules_;
  Key key_{};
};

}  // namespace

std::unique_ptr<RandomSearch> make_descent(std::span<const DescentStart> starts) {
  return std::make_unique<CardDescent<Play>>(starts);
}

}  // namespace puzzlelab::freecell

// Moves that share no place can be played in either order. So each move only has to wait for some
// set of the cards of the talon, which is stock and waste as one. A narrow beam search picks the
// order in which these are played, and every other move is made as soon as it can be.
#include "solvers/patience/fewer_turns.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <tuple>

#include "solvers/patience/general/card_set.hpp"

namespace puzzlelab::patience {
namespace {

// Cards of the talon, by their places from the bottom of the waste to the bottom of the stock.
using Talon = general::TwoDecks;

constexpr std::size_t kLinesKept = 12;

Talon talon_card(unsigned place) { return general::only<Talon>(place); }

class TurnSaver {
 public:
  TurnSaver(const Rules& rules, const Position& start, const std::vector<Move>& win)
      : draw_(rules.draw), size_(static_cast<int>(start.waste.size() + start.stock.size())) {
    lines_.push_back({talon_card(size_) - 1, static_cast<int>(start.waste.size())});
    std::vector<std::uint8_t> left(size_);
    std::iota(left.begin(), left.end(), 0);
    std::array<std::array<Talon, kMaxPiles>, static_cast<int>(Zone::row)> waits_at{};
    Position position = start;
    for (const Move move : win) {
      if (move != kDeal) {
        const auto waits = [&](Place place) -> Talon& {
          const bool home = place.zone == Zone::foundation;
          return waits_at[static_cast<int>(place.zone)]
                         [home ? moved_card(rules, position, move).suit() : place.index];
        };
        const bool may_refill = rules.spaces >= Spaces::reserve_then_any &&
                                move.from.zone == Zone::tableau &&
                                move.count == position.tableau[move.from.index].size();
        Talon& third = waits(may_refill ? Place{Zone::reserve} : move.to);
        Talon after = waits(move.from) | waits(move.to) | third;
        if (move.from.zone == Zone::waste) {
          const auto top = left.begin() + std::ssize(position.waste) - 1;
          plays_[*top] = {move, after};
          given_.push_back(*top);
          after |= talon_card(*top);
          left.erase(top);
        } else {
          others_.push_back({move, after});
          waits(move.from) = after;
        }
        waits(move.to) = third = after;
      }
      apply(rules, position, move);
    }
  }

  std::vector<Move> best_order() {
    std::size_t first = 0;
    for (const unsigned card : given_) first = lengthen_lines(first, card);
    const auto best = std::min_element(
        lines_.begin() + static_cast<std::ptrdiff_t>(first), lines_.end(),
        [](const Line& one, const Line& other) { return one.turns < other.turns; });
    std::vector<const Line*> path;
    for (const Line* line = &*best; line != lines_.data(); line = &lines_[line->parent]) {
      path.push_back(line);
    }
    std::vector<Move> moves;
    add_ready_moves(lines_[0].left, moves);
    for (; !path.empty(); path.pop_back()) {
      const Line& line = *path.back();
      const Line& parent = lines_[line.parent];
      moves.insert(moves.end(), line.turns - parent.turns, kDeal);
      moves.push_back(plays_[general::first_of(line.left ^ parent.left)].move);
      add_ready_moves(line.left, moves);
    }
    return moves;
  }

 private:
  struct Waiting {
    Move move;
    Talon after = 0;
  };

  struct Line {
    Talon left;
    int waste;
    int turns = 0;
    std::size_t parent = 0;
  };

  // Until the `count`th of `size` cards is on top of the waste; -1 if it never is.
  int turns_to(int count, int waste, int size) const {
    const auto turns_for = [this](int cards) { return (cards + draw_ - 1) / draw_; };
    if (count >= waste && (count == size || (count - waste) % draw_ == 0)) {
      return turns_for(count - waste);
    }
    return count % draw_ == 0 ? turns_for(size - waste) + 1 + turns_for(count) : -1;
  }

  // Plays one more card in the lines from `first` on, and gives the first of the new ones. That one
  // is always the given order: with several cards to a turn, all others may get stuck.
  std::size_t lengthen_lines(std::size_t first, unsigned given) {
    const std::size_t end = lines_.size();
    longer_.clear();
    for (std::size_t at = first; at < end; ++at) {
      const Line line = lines_[at];
      int count = 0;
      for (Talon cards = line.left; cards != 0;) {
        const unsigned card = general::take_first(cards);
        ++count;
        if ((plays_[card].after & line.left) != 0) continue;
        const int turns = turns_to(count, line.waste, size_);
        if (turns < 0) continue;
        (at == first && card == given ? lines_ : longer_)
            .push_back({line.left ^ talon_card(card), count - 1, line.turns + turns, at});
      }
    }
    --size_;
    std::sort(longer_.begin(), longer_.end(), [](const Line& one, const Line& other) {
      return std::tie(one.turns, one.left, one.waste, one.parent) <
             std::tie(other.turns, other.left, other.waste, other.parent);
    });
    for (const Line& line : longer_) {
      if (lines_.size() - end == kLinesKept) break;
      const auto is_as_good = [&](const Line& kept) {
        return kept.left == line.left && kept.waste == line.waste && kept.turns <= line.turns;
      };
      if (std::none_of(lines_.begin() + static_cast<std::ptrdiff_t>(end), lines_.end(), is_as_good))
        lines_.push_back(line);
    }
    return end;
  }

  void add_ready_moves(Talon left, std::vector<Move>& moves) {
    std::size_t kept = 0;
    for (const Waiting& other : others_) {
      if ((other.after & left) == 0) {
        moves.push_back(other.move);
      } else {
        others_[kept++] = other;
      }
    }
    others_.resize(kept);
  }

  const int draw_;
  int size_;                              // Of the talon in the newest lines.
  std::array<Waiting, kMaxCards> plays_;  // For each card of the talon.
  std::vector<std::uint8_t> given_;       // Those cards as the win plays them.
  std::vector<Waiting> others_;
  std::vector<Line> lines_;
  std::vector<Line> longer_;
};

}  // namespace

void use_fewer_turns(const Rules& rules, const Position& position, std::vector<Move>& win) {
  if (win.empty() || rules.stock == 0 || !rules.redeal) return;
  // Where the waste refills spaces, every turn bears on the piles.
  if (rules.spaces == Spaces::waste_then_stock) return;
  win = TurnSaver(rules, position, win).best_order();
}

}  // namespace puzzlelab::patience

#include "solvers/patience/clean_up.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>

#include "solvers/patience/fewer_turns.hpp"

namespace puzzlelab::patience {
namespace {

class Cleaner {
 public:
  Cleaner(const Rules& rules, std::vector<Move>& win) : rules_(rules), win_(win) {}

  // Whether it saved a move.
  bool pass(const Position& start) {
    const std::size_t before = win_.size();
    here_ = start;
    for (std::size_t first = 0; first < win_.size();) {
      if (!merge(first)) apply(rules_, here_, win_[first++]);
    }
    return win_.size() < before;
  }

 private:
  // The move that takes the same cards on from where move `first` puts them.
  std::optional<std::size_t> next_move(std::size_t first) const {
    const Move move = win_[first];
    if (move == kDeal || move.to.zone == Zone::hole || move.to.zone == Zone::row) return {};
    const bool home = move.to.zone == Zone::foundation;
    if (home && !rules_.removable) return {};
    const int suit = moved_card(rules_, here_, move).suit();
    int above = 0;
    for (std::size_t at = first + 1; at < win_.size(); ++at) {
      const Move later = win_[at];
      if (home) {
        if (later.from.zone == Zone::foundation && later.from.index % cards::kSuits == suit)
          return at;
      } else if (later.to == move.to) {
        above += later.count;
      } else if (later.from == move.to) {
        if (above == 0 && later.count == move.count) return at;
        above -= later.count;
        if (above < 0) break;
      }
    }
    return {};
  }

  // Tries the two moves as one: in the place of the first, and in that of the second.
  bool merge(std::size_t first) {
    const std::optional<std::size_t> second = next_move(first);
    if (!second) return false;
    const Move direct{win_[first].from, win_[*second].to, win_[first].count};
    const auto begin = win_.begin() + static_cast<std::ptrdiff_t>(first);
    const auto end = win_.begin() + static_cast<std::ptrdiff_t>(*second);
    const auto is_quiet = [&](Place place) {
      return place.zone == Zone::foundation || std::none_of(begin + 1, end, [&](Move move) {
               return move.from == place || move.to == place;
             });
    };
    if (win_[first].to.zone != Zone::foundation && !is_quiet(win_[first].to)) return false;
    const bool returns = direct.from == direct.to || (direct.from.zone == Zone::foundation &&
                                                      direct.to.zone == Zone::foundation);
    for (const bool early : {true, false}) {
      if (!is_quiet(early ? direct.to : direct.from) || (returns && !early)) continue;
      trial_.assign(begin + 1, end);
      if (!returns) trial_.insert(early ? trial_.begin() : trial_.end(), direct);
      if (!has_same_end(first, *second)) continue;
      win_.erase(std::copy(trial_.begin(), trial_.end(), begin), end + 1);
      return true;
    }
    return false;
  }

  // Whether the trial is legal, and does what the moves from `first` to `last` do.
  bool has_same_end(std::size_t first, std::size_t last) {
    tried_ = here_;
    for (const Move move : trial_) {
      legal_moves(rules_, tried_, legal_);
      if (std::find(legal_.begin(), legal_.end(), move) == legal_.end()) return false;
      apply(rules_, tried_, move);
    }
    wanted_ = here_;
    for (std::size_t at = first; at <= last; ++at) apply(rules_, wanted_, win_[at]);
    return tried_ == wanted_;
  }

  const Rules& rules_;
  std::vector<Move>& win_;
  std::vector<Move> trial_;
  std::vector<Move> legal_;
  Position here_;
  Position tried_;
  Position wanted_;
};

}  // namespace

void clean_up(const Rules& rules, const Position& position, std::vector<Move>& win) {
  Cleaner cleaner(rules, win);
  while (cleaner.pass(position)) {
  }
  use_fewer_turns(rules, position, win);
  // The new order may have brought together a card's move from the waste and its next one.
  const auto goes_on = [](Move move, Move next) {
    return move.from.zone == Zone::waste && move.to == next.from;
  };
  while (std::ranges::adjacent_find(win, goes_on) != win.end() && cleaner.pass(position)) {
  }
}

}  // namespace puzzlelab::patience

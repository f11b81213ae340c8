// Randomised depth-first search of a card game, as a subject for restart experiments. It is
// complete, never enters a position twice in one attempt, and is far simpler than the solvers.
#pragma once

#include <fmt/format.h>

#include <memory_resource>
#include <span>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "core/random.hpp"
#include "core/restarts/attempt.hpp"

namespace puzzlelab {

// An attempt's stage is the number of cards removed, in fours.
inline constexpr int kCardsInAStage = 4;

// A Play is a position that can be played forward and back:
//   Puzzle, Move; Key, an array or string of char that tells positions apart exactly
//   start(puzzle), play(move), undo(move), key(), cards_removed(), cards_in_all()
//   add_moves(random, moves), which appends them with the one to try first last
//   text(move)
template <class Play>
class CardDescent final : public RandomSearch {
 public:
  using Puzzle = typename Play::Puzzle;
  using Move = typename Play::Move;

  // The puzzles outlive it.
  explicit CardDescent(std::span<const Puzzle> puzzles) : puzzles_(puzzles) {}

  void choose_puzzle(std::size_t index) override { puzzle_ = index; }

  Attempt attempt(Random& random, const AttemptLimits& limits) override {
    std::pmr::monotonic_buffer_resource memory;
    Seen seen(&memory);
    play_.start(puzzles_[puzzle_]);
    seen.insert(play_.key());
    path_.clear();
    untried_.clear();
    Attempt result{.end = Attempt::End::success};
    while (play_.cards_removed() < play_.cards_in_all()) {
      const std::size_t first = untried_.size();
      play_.add_moves(random, untried_);
      if (!advance(first, seen)) {
        if (!limits.allows_retreat(result)) break;
        if (!retreat(seen)) {
          result.end = Attempt::End::exhausted;
          break;
        }
      }
      ++result.work;
    }
    result.depth = play_.cards_removed();
    result.stage = result.depth / kCardsInAStage;
    return result;
  }

  std::string solution() const override {
    std::string text;
    for (const Step& step : path_)
      text.append(text.empty() ? "" : " ").append(play_.text(step.move));
    return text;
  }

  Trace trace(Random& random) override {
    const Attempt result = attempt(random, {});
    Trace told;
    for (const Step& step : path_) told.steps.push_back(play_.text(step.move));
    if (!result.succeeded()) {
      told.dead_end = fmt::format("no move leads to a new position, with {} of {} cards removed",
                                  result.depth, play_.cards_in_all());
    }
    return told;
  }

 private:
  using Key = typename Play::Key;

  struct KeyHash {
    std::size_t operator()(const Key& key) const {
      return std::hash<std::string_view>()({key.data(), key.size()});
    }
  };
  using Seen = std::pmr::unordered_set<Key, KeyHash>;

  struct Step {
    Move move;
    std::size_t first_untried;  // Where the other moves of the position before it begin.
  };

  // Plays the next of the untried moves from `first` on that leads to a new position.
  bool advance(std::size_t first, Seen& seen) {
    while (untried_.size() > first) {
      const Move move = untried_.back();
      untried_.pop_back();
      play_.play(move);
      if (seen.insert(play_.key()).second) {
        path_.push_back({move, first});
        return true;
      }
      play_.undo(move);
    }
    return false;
  }

  // Goes back to the last position that has such a move, and plays it.
  bool retreat(Seen& seen) {
    while (!path_.empty()) {
      const Step step = path_.back();
      path_.pop_back();
      play_.undo(step.move);
      if (advance(step.first_untried, seen)) return true;
    }
    return false;
  }

  std::span<const Puzzle> puzzles_;
  std::size_t puzzle_ = 0;
  Play play_;
  std::vector<Step> path_;
  std::vector<Move> untried_;
};

}  // namespace puzzlelab

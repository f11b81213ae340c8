#include "play/text_episode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "core/error.hpp"
#include "core/random.hpp"
#include "core/state.hpp"

namespace puzzlelab::play {
namespace {

constexpr int kSampleMoves = 200;

Moves fixed_actions(const Game& game, const Record& record) {
  const bool are_fixed = game.environment != nullptr && game.environment->actions != nullptr;
  return are_fixed ? game.environment->actions(record) : Moves();
}

class TextEpisode final : public EpisodeOf<TextEpisode> {
 public:
  TextEpisode(std::unique_ptr<State> state, Moves actions, Spaces spaces)
      : actions_(std::make_shared<Moves>(std::move(actions))), spaces_(std::move(spaces)) {
    if (!actions_->empty()) spaces_.actions = actions_->size();
    enter(std::move(state));
  }

  Spaces spaces() const override { return spaces_; }
  int remaining() const override { return state_->is_won() ? 0 : 1; }
  std::string text() const override { return state_->text(); }

  std::string move_text(std::size_t action) const override {
    const Moves& moves = actions_->empty() ? legal_ : *actions_;
    return action < moves.size() ? moves[action] : "";
  }

  bool step(std::size_t action) override {
    const std::string move = move_text(action);
    if (std::ranges::count(legal_, move) == 0) return false;
    std::unique_ptr<State> next = state_->clone();
    next->apply(move);
    enter(std::move(next));
    return true;
  }

  void observe(std::span<std::uint8_t> out) const override {
    std::fill(std::copy(picture_.begin(), picture_.end(), out.begin()), out.end(), 0);
  }

  bool mask(std::span<std::uint8_t> out) const override {
    const std::set<std::string_view> legal(legal_.begin(), legal_.end());
    for (std::size_t action = 0; action < out.size(); ++action) {
      out[action] = legal.count(move_text(action));
    }
    return std::ranges::count(out, 1) > 0;
  }

 private:
  void enter(std::unique_ptr<State> state) {
    Moves legal = state->legal_moves();
    std::string picture = state->picture();
    if (picture.size() > spaces_.shape[0] || legal.size() > spaces_.actions) {
      throw RunError(fmt::format(
          "a position of {} has {} moves and a picture of {} bytes, and this environment has room "
          "for {} and {}",
          state->title(), legal.size(), picture.size(), spaces_.actions, spaces_.shape[0]));
    }
    legal_ = std::move(legal);
    picture_ = std::move(picture);
    state_ = std::move(state);
  }

  std::shared_ptr<const Moves> actions_;  // Empty if action i is the i-th legal move.
  Spaces spaces_;
  std::shared_ptr<const State> state_;
  Moves legal_;
  std::string picture_;
};

std::size_t room_for(const std::set<std::size_t>& seen) {
  return std::max<std::size_t>(1, *seen.rbegin() * (seen.size() == 1 ? 1 : 2));
}

}  // namespace

Spaces text_spaces(const Game& game, std::span<const Record> samples) {
  std::set<std::size_t> bytes;
  std::set<std::size_t> moves;
  Random random(0);
  int moves_left = 16 * kSampleMoves;  // Of a long list, the later puzzles show their starts only.
  for (const Record& record : samples) {
    const std::unique_ptr<State> state = game.open(record);
    for (int turn = 0;; ++turn) {
      const Moves legal = state->legal_moves();
      bytes.insert(state->picture().size());
      moves.insert(legal.size());
      if (legal.empty() || turn == kSampleMoves || --moves_left < 0) break;
      state->apply(legal[random.below(legal.size())]);
    }
  }
  const std::size_t fixed = fixed_actions(game, samples[0]).size();
  return {.shape = {room_for(bytes)}, .actions = fixed > 0 ? fixed : room_for(moves)};
}

std::unique_ptr<Episode> text_episode(const Game& game, const Record& record,
                                      const Spaces& spaces) {
  return std::make_unique<TextEpisode>(game.open(record), fixed_actions(game, record), spaces);
}

}  // namespace puzzlelab::play

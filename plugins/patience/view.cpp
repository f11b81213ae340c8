#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <optional>
#include <utility>

#include "core/error.hpp"
#include "core/state.hpp"
#include "games/patience/move_text.hpp"
#include "jobs/game.hpp"
#include "plugins/cards/view.hpp"
#include "plugins/patience/layout.hpp"
#include "plugins/patience/parts.hpp"
#include "render/terminal/screen.hpp"
#include "render/terminal/view.hpp"

namespace puzzlelab::patience {
namespace {

using namespace render;

constexpr int kUsualWidth = 80;
constexpr int kKeysOfASpot = kMaxCards + 1;  // One for the spot, and one for each of its cards.
constexpr int kNoSpot = -1;

std::optional<Move> hinted_move(const PatienceState& state, std::string_view hint) {
  try {
    if (!hint.empty()) return parse_move(state.rules(), state.position(), hint);
  } catch (const InputError&) {  // It was for another position.
  }
  return std::nullopt;
}

class PatienceView final : public cards::CardView {
 public:
  Area least_area(const State& state) const override {
    const PatienceState& game = patience_state(state);
    Area least;
    for (const Spot& spot : lay_out_spots(game.rules(), game.position(), 0, kUsualWidth))
      least.height = std::max(least.height, spot.area.bottom());
    least.width = kUsualWidth;
    return least;
  }

  Area draw(Screen& screen, Area area, const State& state, std::string_view hint) override {
    const PatienceState& game = patience_state(state);
    room_ = area;
    const std::vector<Spot> spots = spots_of(game);
    const std::optional<Move> hinted = hinted_move(game, hint);
    int width = 0;
    for (const Spot& spot : spots) width = std::max(width, spot.area.right() + 1);
    screen.fill(area, cards::kFelt);
    for (int at = 0; at < std::ssize(spots); ++at) {
      Spot spot = spots[at];
      spot.area.top += area.top;
      spot.area.left += area.left + (area.width - width) / 2;
      draw_label(screen, spot, at,
                 hinted && (hinted->to == spot.place || *hinted == Move{spot.place, {}}));
      const int hinted_cards = hinted && hinted->from == spot.place ? hinted->count : 0;
      draw_cards(screen, spot, at, at == held_ ? std::max(count_, 1) : hinted_cards,
                 at == held_ ? cards::Mark::held : cards::Mark::hinted);
    }
    return {};
  }

  std::optional<Reaction> react(int key, const State& state) override {
    const PatienceState& game = patience_state(state);
    const std::vector<Spot> spots = spots_of(game);
    if (key == 'd') return Reaction{"deal"};
    if (key >= kUp && key <= kRight) {
      cursor_ = spot_towards(key, spots);
      return Reaction{};
    }
    if ((key == '+' || key == '-') && held_ != kNoSpot) {
      count_ = std::clamp(count_ + (key == '+' ? 1 : -1), 1,
                          static_cast<int>(spots[held_].cards.size()));
      return Reaction{};
    }
    if (key >= kFirstSpot)
      cursor_ =
          std::min<int>((key - kFirstSpot) / kKeysOfASpot, static_cast<int>(spots.size()) - 1);
    if (key < kFirstSpot && key != ' ' && key != kEnter && key != 'f') return std::nullopt;
    if (key == 'f') held_ = cursor_;
    const int held = std::exchange(held_, kNoSpot);
    const Spot& spot = spots[cursor_];
    if (spot.place.zone == Zone::stock) return Reaction{"deal"};
    if (held != kNoSpot) return put_down(game, spots[held], spot, key == 'f');
    if (!spot.cards.empty())
      pick_up(game, spot, key >= kFirstSpot ? (key - kFirstSpot) % kKeysOfASpot : 0);
    return Reaction{};
  }

  void drop() override { held_ = kNoSpot; }

  std::string_view keys() const override {
    return "Click a card and a place, or use arrows and space; +/- cards; f home; d deals";
  }
  std::string_view rules() const override { return rules_; }

 private:
  std::vector<Spot> spots_of(const PatienceState& game) {
    std::vector<Spot> spots =
        lay_out_spots(game.rules(), game.position(), room_.height, room_.width);
    const int last = static_cast<int>(spots.size()) - 1;
    cursor_ = std::min(cursor_, last);
    if (held_ > last || (held_ != kNoSpot && spots[held_].cards.empty())) drop();
    rules_ =
        rules_in_words(game.rules()) + " Hints come from a solver that sees the face-down cards.";
    return spots;
  }

  void draw_label(Screen& screen, const Spot& spot, int at, bool is_hinted) const {
    Ink ink = cards::kFelt;
    if (is_hinted) ink = {Colour::black, Colour::cyan, 0, kUnderline};
    if (at == cursor_)
      ink = {Colour::black, is_hinted ? Colour::cyan : Colour::yellow, kBold, kReverse};
    screen.label({spot.area.top, spot.area.left, 1, kCardWidth}, spot.label, ink);
    screen.button(spot.area, kFirstSpot + at * kKeysOfASpot);
  }

  // The face-down cards share one line, and with them any face-up ones that have no room.
  static void draw_cards(Screen& screen, const Spot& spot, int at, int marked, cards::Mark mark) {
    Area line{spot.area.top + 1, spot.area.left, 1, kCardWidth};
    const int count = static_cast<int>(spot.cards.size());
    const int room = spot.area.height - 1;
    const int shown = count + (spot.hidden > 0 ? 1 : 0) <= room ? count : room - 1;
    if (spot.hidden > 0 || shown < count) {
      screen.label(line,
                   fmt::format("{}{}", shown < count ? '+' : '#', spot.hidden + count - shown),
                   {Colour::white, Colour::blue, kBold});
      ++line.top;
    } else if (count == 0) {
      screen.label(line, "[  ]", cards::kFelt);
    }
    for (int depth = shown; depth > 0; --depth, ++line.top) {
      cards::draw_card(screen, line, spot.cards[count - depth],
                       depth <= marked ? mark : cards::Mark::none);
      screen.button(line, kFirstSpot + at * kKeysOfASpot + depth);
    }
  }

  int spot_towards(int key, const std::vector<Spot>& spots) const {
    const int count = static_cast<int>(spots.size());
    if (key == kLeft || key == kRight) return (cursor_ + (key == kRight ? 1 : count - 1)) % count;
    const Area from = spots[cursor_].area;
    int nearest = cursor_;
    std::pair least{INT32_MAX, 0};
    for (int at = 0; at < count; ++at) {
      const Area to = spots[at].area;
      const std::pair distance{key == kDown ? to.top - from.top : from.top - to.top,
                               std::abs(to.left - from.left)};
      if (distance.first <= 0 || distance >= least) continue;
      least = distance;
      nearest = at;
    }
    return nearest;
  }

  // Without a click on one card, it takes the most that can move anywhere.
  void pick_up(const PatienceState& game, const Spot& spot, int clicked) {
    held_ = cursor_;
    const bool is_chosen = clicked > 0 && spot.place.zone == Zone::tableau;
    count_ = is_chosen ? clicked : 1;
    for (const Move move : legal_moves(game.rules(), game.position())) {
      if (!is_chosen && move.from == spot.place) count_ = std::max<int>(count_, move.count);
    }
  }

  // Of the moves between two spots, that of the cards in hand or else the longest. A spot that is
  // chosen twice sends its card home.
  Reaction put_down(const PatienceState& game, const Spot& from, const Spot& to,
                    bool is_asked) const {
    const bool is_one_spot = from.place == to.place;
    const auto is_goal = [](Place place) {
      return place.zone == Zone::foundation || place.zone == Zone::hole;
    };
    std::optional<Move> best;
    for (const Move move : legal_moves(game.rules(), game.position())) {
      const bool fits = is_one_spot || is_goal(to.place) ? is_goal(move.to) : move.to == to.place;
      if (move.from == from.place && fits && !(best && best->count == count_)) best = move;
    }
    if (best)
      return {move_text(game.rules(), *best, moved_card(game.rules(), game.position(), *best))};
    if (is_one_spot) return {"", is_asked ? "No card can go home from there." : ""};
    return {"",
            fmt::format("Nothing can move from {} to {}.", place_in_words(game.rules(), from.place),
                        place_in_words(game.rules(), to.place))};
  }

  Area room_{0, 0, 20, kUsualWidth};
  std::string rules_;
  int cursor_ = 0;
  int held_ = kNoSpot;
  int count_ = 1;  // Of the cards in hand.
};

}  // namespace

std::unique_ptr<render::View> make_view() { return std::make_unique<PatienceView>(); }

}  // namespace puzzlelab::patience

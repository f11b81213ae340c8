// What a learner and a player at a terminal are shown.

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "core/random.hpp"
#include "core/state.hpp"
#include "datasets/records/record.hpp"
#include "games/patience/deal.hpp"
#include "games/patience/move_text.hpp"
#include "games/patience/rules_text.hpp"
#include "jobs/export/array_input.hpp"
#include "play/environment.hpp"
#include "plugins/patience/layout.hpp"
#include "plugins/patience/parts.hpp"
#include "render/terminal/screen.hpp"
#include "render/terminal/view.hpp"

namespace puzzlelab::patience {
namespace {

Deal first_deal_of(std::string_view variant) {
  const Rules rules = parse_rules(variant);
  return {{variant, rules, to_string(rules)}, solvitaire_deal(rules, 1)};
}

std::unique_ptr<Episode> episode_of(const Deal& deal) {
  Record record;
  set_deal(record, deal);
  return kEnvironment.start(record);
}

TEST(PatienceEnvironment, HasOneActionForEachLegalMove) {
  Random random(1);
  for (const Preset& preset : presets()) {
    PatienceState state = first_deal_of(preset.name).state();
    const auto episode = episode_of(first_deal_of(preset.name));
    std::vector<std::uint8_t> mask(episode->spaces().actions);
    for (int turn = 0; turn < 15 && episode->mask(mask); ++turn) {
      std::vector<std::size_t> actions;
      std::set<std::string> texts;
      for (std::size_t action = 0; action < mask.size(); ++action) {
        if (mask[action] != 0) texts.insert(episode->move_text(actions.emplace_back(action)));
      }
      const Moves legal = state.legal_moves();
      ASSERT_EQ(texts, std::set<std::string>(legal.begin(), legal.end())) << preset.name;
      const std::size_t action = actions[random.below(actions.size())];
      state.apply(episode->move_text(action));
      ASSERT_TRUE(episode->step(action));
      ASSERT_EQ(episode->text(), state.text());
    }
  }
}

TEST(PatienceEnvironment, ShowsNoHiddenCard) {
  const auto observation = [](const Deal& deal) {
    const auto episode = episode_of(deal);
    std::vector<std::uint8_t> seen(episode->spaces().shape[0], 77);
    episode->observe(seen);
    return seen;
  };
  for (const std::string_view variant : {"klondike", "spider", "canfield"}) {
    Deal deal = first_deal_of(variant);
    const auto before = observation(deal);
    Position& position = deal.position;
    std::swap(position.stock.back(),
              position.reserve.empty() ? position.tableau[3][0] : position.reserve[0]);
    EXPECT_EQ(observation(deal), before);
    std::swap(position.stock.back(), position.tableau[3].back());
    EXPECT_NE(observation(deal), before);
  }
}

TEST(PatienceArrays, ARowComesBackAsItsPuzzle) {
  for (const Preset& preset : presets()) {
    Record record;
    set_deal(record, first_deal_of(preset.name));
    const ArrayRows table = arrays(record).front();
    Options options;
    options.set("variant", std::string(preset.name));
    TextBuffer text;
    kArrayInput.append_puzzle({table.values, table.row_shape}, options, text);
    EXPECT_EQ(text.view(), record.text("puzzle"));
  }
}

TEST(PatienceView, EachPresetFitsAUsualTerminalAndEachMoveTakesTwoClicks) {
  for (const Preset& preset : presets()) {
    SCOPED_TRACE(preset.name);
    const PatienceState state = first_deal_of(preset.name).state();
    const auto view = make_view();
    EXPECT_LE(view->least_area(state).height, 20);
    const std::vector<Spot> spots = lay_out_spots(state.rules(), state.position(), 20, 80);
    for (const Spot& spot : spots) EXPECT_TRUE(spot.area.bottom() <= 20 && spot.area.right() <= 80);
    const auto click = [&](Place place, int depth) {
      const auto spot = std::find_if(spots.begin(), spots.end(),
                                     [&](const Spot& one) { return one.place == place; });
      const int key =
          render::kFirstSpot + static_cast<int>(spot - spots.begin()) * (kMaxCards + 1) + depth;
      return view->react(key, state).value_or(render::Reaction()).move;
    };
    for (const Move move : legal_moves(state.rules(), state.position())) {
      if (move != kDeal) click(move.from, move.count);
      EXPECT_EQ(click(move.to, 0), moves_text(state.rules(), state.position(), {&move, 1}));
    }
  }
}

}  // namespace
}  // namespace puzzlelab::patience

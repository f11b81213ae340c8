#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <utility>

#include "core/error.hpp"
#include "core/random.hpp"
#include "core/state.hpp"
#include "core/text.hpp"
#include "datasets/records/json.hpp"
#include "datasets/records/record.hpp"
#include "games/cards/pysol_deck.hpp"
#include "games/patience/deal.hpp"
#include "games/patience/move_text.hpp"
#include "games/patience/position_text.hpp"
#include "games/patience/rules_text.hpp"
#include "games/patience/solvitaire_json.hpp"
#include "games/patience/state.hpp"
#include "games/patience/symmetry.hpp"
#include "tests/support/files.hpp"

namespace puzzlelab::patience {
namespace {

using testing::HasSubstr;
using testing::Not;

PatienceState patience_at(std::string_view rules, std::string_view text) {
  return {parse_rules(rules), parse_position(parse_rules(rules), text)};
}

std::string moves_at(std::string_view rules, std::string_view text) {
  Moves moves = patience_at(rules, text).legal_moves();
  std::sort(moves.begin(), moves.end());
  return joined(moves);
}

std::string text_after(std::string_view rules, std::string_view text, std::string_view moves) {
  PatienceState state = patience_at(rules, text);
  return replay(state, state.split_moves(moves)).value_or(state.text());
}

template <class Read>
std::string refusal_of(Read read) {
  try {
    read();
  } catch (const InputError& error) {
    return fmt::format("{}: {}", error.line_offset(), error.what());
  }
  return "no refusal";
}

TEST(PatienceRules, EachPolicyOfRunsAllowsItsOwnMoves) {
  const std::string rules = "ranks=4 piles=3 runs=";
  const std::string text = "3C 4C 3D 2D/./4D home 2C AD 4H 4S";
  EXPECT_EQ(moves_at(rules + "no", text), "2D:1-2 2D:1-f 4D:3-2");
  EXPECT_EQ(moves_at(rules + "yes", text), "2D:1-2 2D:1-f 3D:1-2 3D:1-3 4C:1-2 4D:3-2");
  EXPECT_EQ(moves_at(rules + "partial-if-card-above-buildable", text),
            moves_at(rules + "yes", text));
  EXPECT_EQ(moves_at(rules + "maximal-group", text), "2D:1-f 4C:1-2 4D:3-2");
  EXPECT_EQ(moves_at(rules + "whole-pile", text), "2D:1-f 4D:3-2");
  EXPECT_EQ(moves_at(rules + "yes run-build=same-suit", text),
            "2D:1-2 2D:1-f 3D:1-2 3D:1-3 4D:3-2");
}

TEST(PatienceRules, OnlyWholeSuitsGoHomeAndARunLandsOnAnySuit) {
  const std::string rules = "simple-simon ranks=3 piles=3";
  EXPECT_EQ(moves_at(rules, "3C 2C AC/AD 2D 3D/3H 3S 2S AS 2H AH"), "2C:1-2 2H:3-2 3C:1-f");
  EXPECT_EQ(text_after(rules, "AD 3C 2C AC/2D/3D home 3H 3S", "3C:1-f"), "AD/2D/3D home 3C 3H 3S");
}

TEST(PatienceRules, RanksWrapAboveAFixedBase) {
  const std::string rules = "ranks=3 piles=2 base=2 spaces=no-build";
  EXPECT_EQ(moves_at(rules, "AC/3C home 2C AD AH AS"), "3C:2-1 3C:2-f");
  EXPECT_EQ(moves_at(rules, "AC 3C 2C/AD home 3D AH AS"), "2C:1-f AD:2-f");
}

TEST(PatienceRules, TheStockIsDrawnAndTurnedOver) {
  const std::string rules = "ranks=2 piles=1 stock=4 draw=3 redeal";
  const std::string text = ". stock 2C 2D AC AD home 2H 2S";
  EXPECT_EQ(text_after(rules, text, "deal"), ". stock 2C waste AD AC 2D home 2H 2S");
  EXPECT_EQ(text_after(rules, text, "deal deal deal"), text);
  EXPECT_THAT(text_after(rules + "=false", text, "deal deal deal"), HasSubstr("move 3"));
  EXPECT_EQ(text_after("ranks=1 piles=3 stock=2 deal-to=tableau", "./AH/AS stock AC AD", "deal"),
            "AD/AH AC/AS");
}

TEST(PatienceRules, SpacesAreRefilledAndCardsTurnUp) {
  const std::string rules = "ranks=2 piles=2 reserve=1 stacked stock=2 spaces=auto-";
  const std::string text = "AC/AD reserve 2C stock 2D home 2H 2S";
  EXPECT_EQ(text_after(rules + "reserve-then-waste", text, "AC:1-f"),
            "2C/AD stock 2D home AC 2H 2S");
  EXPECT_EQ(text_after(rules + "waste-then-stock", text, "AC:1-f"),
            "2D/AD reserve 2C home AC 2H 2S");
  EXPECT_EQ(moves_at(rules + "reserve-then-waste", "./2C waste 2D home AC AD 2H 2S"),
            "2C:2-f 2D:w-1 2D:w-f");
  EXPECT_EQ(text_after("ranks=2 piles=1 face-up=top", "2d 2c AC home AD 2H 2S", "AC:1-f"),
            "2d 2C home AC AD 2H 2S");
}

TEST(PatienceRules, HolesGapsAndAccordions) {
  const std::string holes = "3C 3D 3H 3S/2C 2D 2H 2S/AC AD AH hole AS";
  EXPECT_EQ(moves_at("black-hole ranks=3 piles=3", holes), "2S:2-h 3S:1-h");
  EXPECT_EQ(moves_at("black-hole ranks=3 piles=3 wrap=false", holes), "2S:2-h");
  const std::string rows = ". 2H 3C/2C . 3H/3S . 2S/2D 3D .";
  EXPECT_EQ(moves_at("gaps-basic-variant ranks=3", rows), "2C:b1-a1 3C:a3-b2");
  EXPECT_EQ(moves_at("gaps-basic-variant ranks=3 direction=R", rows), "2H:a2-b2 3D:d2-d3");
  EXPECT_TRUE(patience_at("gaps-one-deal ranks=3", "2H 3H ./2C 3C ./2S 3S ./2D 3D .").is_won());
  EXPECT_FALSE(
      patience_at("gaps-basic-variant ranks=3", "2H 3H ./2C 3C ./2S 3S ./2D 3D .").is_won());
  EXPECT_EQ(moves_at("accordion", "5C 9H 9D KC"), "9D:3-2 KC:4-1");
  EXPECT_EQ(text_after("accordion", "5C 9H 9D KC", "KC:4-1"), "KC 9H 9D");
}

TEST(PatienceRules, FaultsOfARuleFileAreNamed) {
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"{\n\"stock\": {\n\"sise\": 3}}",
       "2: 'stock.sise' is not a key of the rules; did you mean 'size'?"},
      {R"({"stock.size": 3})", "'stock.size' is not a key"},
      {R"({"max rank": "5"})", "'max rank' takes a whole number from 1 to 13"},
      {R"({"two decks": 1})", "'two decks' takes false or true"},
      {R"({"cells": {"count": 1, "count": 2}})", "'count' stands twice"},
      {R"({"cells": 4})", "'cells' must be a JSON object"},
      {R"({"tableau piles": {"count": 105}})", "from 0 to 104"},
      {R"({"tableau piles": {"build policy": "up"}})", "red-black"},
      {R"({"hole": {"present": true}})", "'foundations' and 'hole'"},
      {R"({"foundations": {"present": false}})", "no goal"},
      {R"({"stock": {"size": 53}})", "53 of 52 cards"},
      {R"({"stock": {"size": 5, "deal type": "hole"}})", "'hole.present'"},
      {R"({"tableau piles": {"spaces policy": "auto-reserve-then-any"}})", "'reserve.size'"},
      {R"({"max rank": 5, "foundations": {"base card": "11"}})", "above 'max rank'"},
      {"{", "damaged"}};
  for (const auto& test : cases)
    EXPECT_THAT(refusal_of([&] { parse_rules_json(test.first); }), HasSubstr(test.second));
}

TEST(PatienceText, FaultsOfADealAreNamed) {
  const Rules rules = parse_rules("ranks=1 piles=2 face-up=top cells=1");
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"Ac AD/Ah AH", "too many of AH, and lacks AS"},
      {"Ac AD/Ah AS/.", "3 piles, but these rules have 2"},
      {"Ac AD/AH As", "lies on a card that is face up"},
      {"AC AD AH/AS", "cannot be face up"},
      {"Ac AD/AH stock AS", "no stock"},
      {"AC/AD cells AH AS", "1 card in the cells"},
      {"## AD/Ah AS", "must name its face-down cards"},
      {"{\"tableau piles\": [[\"AC\"], [\"AD\"]],\n\"cels\": []}", "1: 'cels' is not a key"},
      {R"({"tableau piles": [["AC"], ["AD"]], "foundations": ["AH", "AH"]})", "AH does not fit"},
      {R"({"sequences": [["AC"], ["AD"]]})", "no 'sequences'"}};
  for (const auto& test : cases)
    EXPECT_THAT(refusal_of([&] { parse_position(rules, test.first); }), HasSubstr(test.second));
  EXPECT_EQ(
      position_text(
          rules,
          parse_position(
              rules,
              R"({"tableau piles": [["1c", "AD"], []], "cells": ["AH"], "foundations": ["AS"]})")),
      "Ac AD/. cells AH home AS");
}

TEST(PatienceText, PlacesMayBeListsAsSolvitaireWritesThem) {
  const auto text_of = [](std::string_view game, std::string_view json) {
    const Rules rules = parse_rules(game);
    return position_text(rules, parse_position(rules, json));
  };
  EXPECT_EQ(text_of("ranks=1 piles=2 cells=3 stock=1",
                    R"({"tableau piles": [["AC"], ""], "cells": ["", ["AD"], []], "waste": "",
                        "stock": ["AS"], "foundations": ["", ["AH"], "", []]})"),
            "AC/. cells . AD stock AS home AH");
  const std::string stacked = "ranks=1 piles=1 reserve=2 stacked";
  EXPECT_EQ(text_of(stacked, R"({"tableau piles": [["AC", "AD"]], "reserve": [["AH", "AS"]]})"),
            "AC AD reserve AH AS");
  EXPECT_EQ(text_of(stacked, R"({"tableau piles": [["AC", "AD", "AH", "AS"]], "reserve": [""]})"),
            "AC AD AH AS");
  EXPECT_EQ(text_of("accordion fold=2", R"({"accordion": [["5C"], ["10D"]]})"), "5C TD");
}

TEST(PatienceText, AnOpeningWithoutMarksIsDealtFaceDown) {
  const Rules rules = parse_rules("klondike");
  Position unmarked = solvitaire_deal(rules, 1);
  std::fill(unmarked.hidden.begin(), unmarked.hidden.end(), 0);
  EXPECT_EQ(parse_position(rules, position_text(rules, unmarked)), solvitaire_deal(rules, 1));
  EXPECT_THAT(position_text(rules, solvitaire_deal(rules, 1)),
              testing::StartsWith("9D/4c AS/Qd Td JC/"));
  const std::string seen = picture(rules, solvitaire_deal(rules, 1));
  EXPECT_THAT(seen, HasSubstr("3: ## ## JC"));
  EXPECT_THAT(seen, Not(HasSubstr("TS")));
}

TEST(PatienceText, ShorthandMustFitOneMove) {
  PatienceState state =
      patience_at("ranks=4 piles=4 runs=yes", "3C 4C 3D 2D/./4D/. home 2C AD 4H 4S");
  EXPECT_THAT(refusal_of([&] { state.play("1-2"); }), HasSubstr("say which"));
  EXPECT_THAT(refusal_of([&] { state.apply("1-3"); }), HasSubstr("is not a move"));
  state.play("1-3");
  state.play("4c");
  EXPECT_EQ(state.text(), "3C/4C/4D 3D 2D/. home 2C AD 4H 4S");
}

// Text, symmetric copies and the canonical form, along a random game.
TEST(PatiencePresets, EachKeepsItsPositionsThroughTextAndDisguise) {
  Random random(1);
  for (const Preset& preset : presets()) {
    SCOPED_TRACE(preset.name);
    const Rules rules = parse_rules(preset.name);
    ASSERT_EQ(parse_rules(to_string(rules)), rules);
    Position start = solvitaire_deal(rules, random.below(1000));
    Position end = start;
    std::vector<Move> played;
    for (auto moves = legal_moves(rules, end); !moves.empty() && played.size() < 40;
         moves = legal_moves(rules, end)) {
      apply(rules, end, played.emplace_back(moves[random.below(moves.size())]));
    }
    const std::string text = position_text(rules, end);
    ASSERT_EQ(position_text(rules, parse_position(rules, text)), text);
    const Position canonical = canonical_form(rules, start);
    ASSERT_NE(canonical, canonical_form(rules, solvitaire_deal(rules, 1000)));
    disguise(rules, start, played, random);
    ASSERT_EQ(canonical_form(rules, start), canonical);
    for (const Move move : played) {
      ASSERT_TRUE(is_legal(rules, start, move));
      apply(rules, start, move);
    }
    ASSERT_EQ(canonical_form(rules, start), canonical_form(rules, end));
  }
}

TEST(PatiencePresets, OnlyWhatTheRulesIgnoreIsASymmetry) {
  const auto are_alike = [](std::string_view line, std::string_view one, std::string_view other) {
    const Rules rules = parse_rules(line);
    return canonical_form(rules, parse_position(rules, one)) ==
           canonical_form(rules, parse_position(rules, other));
  };
  EXPECT_TRUE(are_alike("ranks=1 piles=2", "AC AD AH/AS", "AS/AD AC AH"));
  EXPECT_FALSE(are_alike("ranks=1 piles=2 build=red-black", "AC AD AH/AS", "AS/AD AC AH"));
  EXPECT_FALSE(are_alike("ranks=1 piles=2 stock=1 deal-to=tableau", "AC AD/AH stock AS",
                         "AH/AC AD stock AS"));
}

std::string json_of_listed_keys(std::string_view listed) {
  std::map<std::string, std::vector<std::string>> objects;
  for (const std::string_view setting : words(listed, ";")) {
    const std::vector<std::string_view> sides = split(trim(setting), '=');
    const std::vector<std::string_view> path = split(sides[0], '.');
    const bool is_bare =
        is_digit(sides[1][0]) || sides[1][0] == '[' || sides[1] == "true" || sides[1] == "false";
    objects[std::string(path.size() > 1 ? path[0] : "")].push_back(
        fmt::format("\"{0}\": {1}{2}{1}", path.back(), is_bare ? "" : "\"", sides[1]));
  }
  std::vector<std::string> members;
  for (const auto& [name, keys] : objects) {
    members.push_back(name.empty() ? joined(keys, ",")
                                   : fmt::format("\"{}\": {{{}}}", name, joined(keys, ",")));
  }
  return '{' + joined(members, ",") + '}';
}

TEST(PatiencePresets, AreSolvitaires) {
  SKIP_WITHOUT_DATA();
  std::size_t count = 0;
  for (const auto& row : test::read_tsv(test::data_path("patience/presets.tsv"))) {
    for (const std::string_view name : words(row[0], ", ")) {
      EXPECT_EQ(to_string(parse_rules(name)),
                to_string(parse_rules_json(json_of_listed_keys(row.size() > 1 ? row[1] : ""))))
          << name;
      ++count;
    }
  }
  EXPECT_EQ(count, presets().size());
}

TEST(PatiencePresets, DealAsSolvitaireAndPysolDo) {
  SKIP_WITHOUT_DATA();
  std::vector<std::string> files{"pysol-layouts"};
  for (const auto& file : std::filesystem::directory_iterator(test::data_path("patience/rules"))) {
    EXPECT_EQ(parse_rules_json(test::read_file(file)),
              parse_rules(files.emplace_back(file.path().stem())));
  }
  for (const std::string& name : files) {
    for (const std::string& line :
         test::lines_of(test::read_file(test::data_path("patience/" + name + ".jsonl")))) {
      Record record;
      parse_json_record(line, record);
      const Rules rules = parse_rules(record.text("game"));
      const auto seed = record.integer("seed");
      const Position ours =
          seed ? solvitaire_deal(rules, *seed)
               : pysol_deal(rules, cards::pysol_deck(record.integer("number").value_or(0)));
      ASSERT_EQ(position_text(rules, ours),
                position_text(rules, parse_position(rules, record.text("deal"))))
          << line;
    }
  }
}

}  // namespace
}  // namespace puzzlelab::patience

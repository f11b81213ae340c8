#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/shell.hpp"

namespace puzzlelab::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Patience : public testing::Test, protected Shell {
 protected:
  void SetUp() override {
    write("small.json",
          R"({"max rank": 2, "tableau piles": {"count": 2, "build policy": "same-suit"}})");
  }

  void expect_refusal(std::string_view command, std::string_view words,
                      std::string_view input = "") const {
    const Ran ran = run(fmt::format("puzzlelab {}", command), input);
    EXPECT_EQ(ran.status, 2) << command << ran;
    EXPECT_THAT(ran.err, HasSubstr(words)) << command;
  }
};

constexpr std::string_view kWonDeal =
    R"({"tableau piles": [["2C", "AC", "2D", "AD"], ["2H", "AH", "2S", "AS"]]})";
constexpr std::string_view kLostDeal =
    R"({"tableau piles": [["AC", "2C", "AD", "2D"], ["AH", "2H", "AS", "2S"]]})";

TEST_F(Patience, ReadsDealFilesHoweverTheyAreSpread) {
  const std::string input = fmt::format(
      "# two deals\n{0}\n[\n  {{\n \"tableau piles\":\n[[\"AC\", \"2C\", \"AD\", "
      "\"2D\"],\n[\"AH\", \"2H\", \"AS\", \"2S\"]]\n  }},\n"
      "{{\"tableau piles\": [\n{0}, {1}]\n2C AC 2D AD/2H AH 2S AS\n",
      kWonDeal, kLostDeal);
  const Ran ran = run("puzzlelab solve patience --rules small.json --fields status", input);
  EXPECT_EQ(ran.out, "solved\nunsolvable\ninvalid\nsolved\nunsolvable\nsolved\n") << ran;
  EXPECT_THAT(ran.err, HasSubstr(":9: the JSON object that starts here does not end"));
}

TEST_F(Patience, RecordsAndManifestsHoldTheRulesAndNotTheirFile) {
  output(
      "puzzlelab solve patience --rules <(cat small.json) --deals 0-30 --out a.csv; rm small.json");
  EXPECT_THAT(read("a.csv"), HasSubstr("custom,ranks=2 piles=2 build=same-suit"));
  EXPECT_THAT(read("a.csv.manifest.json"), HasSubstr("--rules 'ranks=2 piles=2 build=same-suit'"));
  output("rm a.csv.manifest.json");
  EXPECT_THAT(run("puzzlelab verify --deep a.csv").err, HasSubstr("31 confirmed"));
  EXPECT_EQ(output("puzzlelab solve patience --rules 'free-cell build=same-suit' --deals 1 "
                   "--fields variant"),
            "bakers-game\n");
}

TEST_F(Patience, VerifyRefutesAFalseLossAndAFalseSeed) {
  const std::string record =
      R"({"game":"patience","rules":"ranks=2 piles=2","puzzle":"2C AC 2D AD/2H AH 2S AS",)";
  EXPECT_EQ(run("puzzlelab verify --deep", record + R"("status":"unsolvable"})").status, 1);
  EXPECT_EQ(run("puzzlelab verify", record + R"("deal":5})").status, 1);
  for (const std::string numbering : {"solvitaire", "pysol", "shuffle"}) {
    output(
        "puzzlelab generate patience --variant golf --seed 1 --count 3 --force --out a.jsonl "
        "--numbering " +
        numbering);
    EXPECT_EQ(run("puzzlelab verify a.jsonl").status, 0);
  }
}

TEST_F(Patience, RefusesInASentence) {
  write("bad.json", "{\n\"cells\": {\"cont\": 1}}");
  write("huge.json", "{" + std::string(1 << 20, ' ') + "}");
  expect_refusal("solve patience --deals 1 --rules bad.json", "bad.json:2: 'cells.cont'");
  for (const char* slip : {"1,}", "1 2}", "NaN}", "\"a}", "'a'}"}) {
    write("slip.json", fmt::format("{{\"hole\": {{}},\n\"cells\": {{\"count\":\n{}\n}}", slip));
    expect_refusal("solve patience --deals 1 --rules slip.json",
                   "slip.json:3: the JSON is damaged");
  }
  expect_refusal("solve patience --deals 1 --rules huge.json", "64 KiB");
  expect_refusal("solve patience huge.json", "64 KiB");
  expect_refusal("solve patience --deals 1 --rules absent.json", "absent.json");
  expect_refusal("solve patience --deals 1 --variant klondyke", "did you mean 'klondike'");
  expect_refusal("solve patience --deals 1 --variant golf --rules small.json",
                 "give one of the two");
  expect_refusal("solve patience --deals 1 --variant spider --numbering pysol", "known only for");
  expect_refusal("solve patience --deals 1 --numbering ms", "solvitaire");
  expect_refusal("solve patience --deals 4294967296", "0 to 4294967295");
  expect_refusal("solve patience --deals 1 --variant golf --player careful", "only Klondike");
  expect_refusal("solve patience", "2 piles, but these rules have 7", kWonDeal);
  expect_refusal("export patience --as page", "no page");
}

TEST_F(Patience, TakesTwoDecksOnAHundredPiles) {
  output(
      "puzzlelab generate patience --rules 'two-decks piles=100' --numbering shuffle --seed 1 "
      "--out a.jsonl");
  EXPECT_THAT(run("puzzlelab verify a.jsonl").err, HasSubstr("solution (1)"));
}

TEST_F(Patience, GradedDealsRateSoAgain) {
  output(
      "puzzlelab generate patience --variant golf --grade easy --seed 1 --count 2 --out a.jsonl");
  EXPECT_EQ(output("puzzlelab rate patience a.jsonl --fields grade"), "easy\neasy\n");
  EXPECT_EQ(run("puzzlelab verify --deep a.jsonl").status, 0);
}

TEST_F(Patience, ReportsSayWhenTheSolverSawHiddenCards) {
  const std::string report = " --deals 1-5 --format jsonl | puzzlelab report";
  EXPECT_THAT(output("puzzlelab solve patience --variant golf" + report), HasSubstr("face-down"));
  EXPECT_THAT(output("puzzlelab solve patience --variant golf --player greedy" + report),
              Not(HasSubstr("face-down")));
  EXPECT_THAT(output("puzzlelab solve patience --rules small.json" + report),
              Not(HasSubstr("face-down")));
}

TEST_F(Patience, NoCardStopsOnItsWayFromTheWasteHome) {
  output(
      "puzzlelab solve patience --deals 1-60 --max-nodes 50000 --keep solved --out a.jsonl || "
      "true");
  EXPECT_THAT(read("a.jsonl"), HasSubstr(":w-f"));
  EXPECT_EQ(run(R"(grep -cE '(..):w-([0-9]) \1:\2-f' a.jsonl)").out, "0\n");
  EXPECT_EQ(run("puzzlelab verify a.jsonl").status, 0);
}

TEST_F(Patience, PlayersGamesReplay) {
  for (const std::string player : {"random", "greedy", "careful"}) {
    const std::string records =
        output("puzzlelab solve patience --deals 2-3 --format jsonl --player " + player);
    EXPECT_THAT(run("puzzlelab verify", records).err, HasSubstr("2 confirmed")) << player;
  }
}

TEST_F(Patience, ALostGameThatIsCalledWonIsRefuted) {
  for (const std::string game : {"patience", "montecarlo"}) {
    const Ran ran = run("puzzlelab solve " + game +
                        " --deals 1-9 --player random --format jsonl | sed s/false/true/ | "
                        "puzzlelab verify");
    EXPECT_EQ(ran.status, 1) << game;
    EXPECT_THAT(ran.out, HasSubstr("moves of a lost game")) << game;
  }
}

TEST_F(Patience, CopiesKeepTheirWinsAndAreRepeats) {
  output(
      "puzzlelab generate patience --seed 1 --count 3 --out a.jsonl; puzzlelab split a.jsonl "
      "--parts all=1 --augment 4 --out-dir .");
  EXPECT_THAT(run("puzzlelab verify all.jsonl").err, HasSubstr("solution (15)"));
  EXPECT_EQ(lines_of(output("puzzlelab dedupe all.jsonl")).size(), 3);
}

TEST_F(Patience, AnswersAreFoundInProse) {
  write("deal.json", kWonDeal);
  const std::string score =
      "puzzlelab verify --game patience --rules small.json deal.json --format csv --answers "
      "answer.jsonl";
  const std::string start =
      R"({"id":"1","answer":"Easy.\n1. AD:1-f\n2. 2D:1-f, AC:1-f 2C:1-f AS:2-f 2S:2-f AH:2-f)";
  write("answer.jsonl", start + R"( 2H:2-f"})");
  EXPECT_THAT(run(score).out, HasSubstr("1,true,true"));
  write("answer.jsonl", start + R"("})");
  EXPECT_THAT(run(score).out, HasSubstr("1,true,false"));
}

TEST_F(Patience, ComparesRestartsAndExports) {
  const std::string deals = " patience --rules 'golf ranks=6 piles=6 stock=9' --deals 1-8 ";
  EXPECT_THAT(output("puzzlelab compare" + deals +
                     "--run 'a=--algorithm general' --run 'b=--algorithm plain'"),
              HasSubstr("face-down"));
  EXPECT_THAT(output("puzzlelab restarts" + deals + "--runs 8"), HasSubstr("patience"));
  write("deal.json", kWonDeal);
  output("puzzlelab export patience --rules small.json deal.json --as npy --out-dir .");
  const std::string table{1, 0, 1, 1, 0, 3, 1, 1, 1, 1, 1, 3, 1, 0, 0, 1, 0, 2, 1, 1, 0, 1, 1, 2};
  EXPECT_TRUE(read("puzzles.npy").ends_with(table));
}

TEST_F(Patience, APictureNamesItsPlacesAndShowsNoHiddenCard) {
  output("puzzlelab export patience --variant canfield --deals 2 --as svg --out-dir .");
  for (const char* text : {">deal<", ">34<", ">w<", ">f<", ">r<", ">12<", ">3♦<"})
    EXPECT_THAT(read("2.svg"), HasSubstr(text));
  EXPECT_THAT(read("2.svg"), Not(HasSubstr(">9♥<")));
}

}  // namespace
}  // namespace puzzlelab::test

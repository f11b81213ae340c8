#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <set>

#include "tests/support/shell.hpp"

namespace puzzlelab::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const std::string kDealOne =
    "JD KD 2S 4C 3S 6D 6S\n2D KC KS 5C TD 8S 9C\n9H 9S 9D TS 4S 8D 2H\nJC 5S QD QH TH QS 6H\n"
    "5D AD JS 4H 8H 6C\n7H QC AS AC 2C 3D\n7C KH AH 4D JH 8C\n5H 3H 3C 7S 7D TC\n";

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

class SolveFreeCell : public testing::Test, protected Shell {
 protected:
  std::string puzzles(const std::string& input) const {
    return output("puzzlelab solve freecell --fields puzzle", input);
  }
  std::string dealt(const std::string& deals) const {
    return output("puzzlelab solve freecell --fields puzzle --deals " + deals);
  }
};

TEST_F(SolveFreeCell, ShowsOneDealAndListsMany) {
  EXPECT_THAT(output("puzzlelab solve freecell --deals 1"),
              AllOf(StartsWith("FreeCell, deal 1\n"),
                    HasSubstr("  JD  2D  9H  JC  5D  7H  7C  5H\n"), HasSubstr(" home\n")));
  const Ran ran = run("puzzlelab solve freecell --deals 11981-11982,8589934591");
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(lines_of(ran.out), ElementsAre(StartsWith("11981  solved"), "11982  unsolvable",
                                             StartsWith("8589934591  solved")));
  EXPECT_THAT(ran.err, HasSubstr("unsolvable: 11982"));
}

TEST_F(SolveFreeCell, ReadsBoardsAsPeopleSaveThem) {
  const std::string expected = dealt("1");
  for (const std::string& form : {
           kDealOne,
           replaced(replaced(kDealOne, "TH", "10♥"), "TS", "10♠"),
           replaced(kDealOne, " ", ","),
           replaced(kDealOne, " ", ""),
           replaced(kDealOne, "\n", "\r\n\r\n"),
           replaced(kDealOne, "\n", " # a column\n"),
           "Deal 1: my first\n\n" + kDealOne + "\nGood luck\n",
           "1\nFoundations: H-0 C-0 D-0 S-0\nFreecells:\n" + kDealOne,
           kDealOne + "Freecells: - - - -\n",
           expected,
           std::string("1\n"),
           std::string("deal\tnote\n1\teasy\n"),
       }) {
    EXPECT_EQ(puzzles(form), expected) << form;
    EXPECT_EQ(puzzles(form + form), expected + expected) << form;
  }
}

TEST_F(SolveFreeCell, OneBadBoardDoesNotStopTheRest) {
  const std::vector<std::pair<std::string, std::string>> slips{
      {replaced(kDealOne, "9S", "JD"), "in.txt:11: JD is doubled and 9S is missing"},
      {replaced(kDealOne, " 9S", ""), "in.txt:9: 9S is missing (51 cards, not 52)"},
      {replaced(kDealOne, "9S", "9X"), "in.txt:11: '9X' is not a card"},
      {replaced(kDealOne, "5D AD JS 4H 8H 6C\n", ""), "in.txt:9: AD 4H 5D 6C 8H JS are missing"},
  };
  for (const auto& [board, message] : slips) {
    for (const char* gap : {"", "\n"}) {
      write("in.txt", kDealOne + board + gap + kDealOne);
      const Ran ran = run("puzzlelab solve freecell in.txt --fields status");
      EXPECT_EQ(ran.status, 2);
      EXPECT_EQ(ran.out, "solved\ninvalid\nsolved\n") << board;
      EXPECT_THAT(ran.err, HasSubstr(message));
    }
  }
}

TEST_F(SolveFreeCell, ABoardThatLacksLinesTakesNoneFromTheNext) {
  const std::string rest = dealt("2-20");
  const std::vector<std::string> first = lines_of(kDealOne);
  for (const char* between : {"", "\n", "My deal\n"}) {
    std::string others;
    for (const std::string& puzzle : lines_of(rest)) {
      others += between + replaced(puzzle, "/", "\n") + "\n";
    }
    for (auto end = first.begin() + 1; end != first.end(); ++end) {
      const std::string input = fmt::format("{}\n{}", fmt::join(first.begin(), end, "\n"), others);
      EXPECT_EQ(run("puzzlelab solve freecell --fields puzzle", input).out, "\n" + rest) << input;
    }
    const std::string twice = replaced(kDealOne, "JD", "2D") + between + kDealOne;
    EXPECT_EQ(run("puzzlelab solve freecell --fields puzzle", twice).out, "\n" + dealt("1"));
  }
}

TEST_F(SolveFreeCell, RowsInPlayAreReadByPlaceOrRefused) {
  const std::string rows =
      "JD,2D,9H,JC,5D,7H,7C,5H\nKD,KC,9S,5S,AD,QC,KH,3H\n2S,KS,9D,QD,JS,AS,AH,3C\n"
      "4C,5C,TS,QH,4H,AC,4D,7S\n3S,TD,4S,TH,8H,2C,JH,7D\n6D,8S,8D,QS,6C,3D,8C,TC\n";
  const std::string in_cell = puzzles("Freecells: 6S\n" + replaced(kDealOne, " 6S", ""));
  const std::string moved = puzzles(replaced(replaced(kDealOne, " 6S", ""), "9C", "9C 6S"));
  for (const auto& [form, expected] : {std::pair{"Freecells: 6S\n" + rows + ",9C,2H,6H\n", in_cell},
                                       {rows + ",9C,2H,6H,,,,\n,6S,,,,,,\n", moved}}) {
    const std::string spaced = replaced(replaced(form, "\n,", "\n  ,"), ",", "  ");
    for (const std::string& text : {form, replaced(form, ",", "\t"), spaced,
                                    replaced(replaced(spaced, " TH", "10♥"), "2H", "2♥")}) {
      EXPECT_EQ(puzzles(text), expected) << text;
    }
  }
  const std::string unclear = "Freecells: TC\n\n" + replaced(rows, ",TC", "") + "6S,9C,2H,6H\n";
  EXPECT_THAT(run("puzzlelab solve freecell", unclear).err, HasSubstr("may be rows"));
  EXPECT_EQ(puzzles(replaced(kDealOne, "\n", "\n   ")), dealt("1"));
}

TEST_F(SolveFreeCell, NoSlipPassesForATitle) {
  for (const std::string game : {"freecell", "montecarlo"}) {
    const std::string solve = "puzzlelab solve " + game + " --fields status";
    EXPECT_EQ(run(solve, "1-5\n7\n").out, "invalid\nsolved\n") << game;
    const std::string deal = output("puzzlelab solve " + game + " --deals 7 --fields puzzle");
    const std::string suit_first = output(R"(sed -E 's/(\w)(\w)/\2\1/g')", deal);
    EXPECT_EQ(run(solve, deal + suit_first + deal).out, "solved\ninvalid\nsolved\n") << game;
  }
  EXPECT_EQ(run("puzzlelab solve freecell --fields status", "deal,note\n6l7,a\n5,b\n-3,c\n").out,
            "invalid\nsolved\ninvalid\n");
  EXPECT_EQ(output("puzzlelab solve freecell --fields id", "Deal 617\n" + kDealOne + kDealOne),
            "617\n2\n");
}

TEST_F(SolveFreeCell, RefusesDealsThatDoNotExist) {
  for (const auto& [deals, cause] : {std::pair{"0", "no deal '0'"},
                                     {"8589934592", "from 1 to"},
                                     {"9-3", "runs backward"},
                                     {"1-32,000", "commas"},
                                     {"x", "not a deal number"},
                                     {"''", "no deal"}}) {
    const Ran ran = run(fmt::format("puzzlelab solve freecell --deals {}", deals));
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr(cause));
  }
}

TEST_F(SolveFreeCell, AListOfNumbersNamesItsSlips) {
  for (const std::string game : {"freecell", "montecarlo"}) {
    const Ran ran =
        run("puzzlelab solve " + game + " --fields id,status", "deal\n7\nfoo\n\n-5\n2\n");
    EXPECT_EQ(ran.out, "7\tsolved\n2\tinvalid\n3\tinvalid\n2\tsolved\n") << game;
    EXPECT_THAT(ran.err, HasSubstr(":3: 'foo' is not a deal number"));
    const std::string generate =
        "puzzlelab generate " + game + " --seed 1 --status any --numbering shuffle";
    EXPECT_THAT(output(generate + " --count 2"),
                HasSubstr("  from " + output(generate + " --fields puzzle")));
    for (const char* count : {" --count 1", " --count 2"}) {
      EXPECT_THAT(run(generate + count + " | puzzlelab solve " + game).err,
                  HasSubstr("--format jsonl"));
    }
  }
  EXPECT_EQ(puzzles("4.0\n"), dealt("4"));
}

TEST_F(SolveFreeCell, ARetryKeepsTheEarlierOptions) {
  EXPECT_EQ(run("puzzlelab solve freecell --deals 1-2 --cells 5 --notation standard --max-nodes 1 "
                "--out a.jsonl")
                .status,
            3);
  EXPECT_EQ(
      output("puzzlelab solve --retry a.jsonl --format jsonl"),
      output("puzzlelab solve freecell --deals 1-2 --cells 5 --notation standard --format jsonl"));
  EXPECT_THAT(run("puzzlelab solve --retry a.jsonl --cells 4").err,
              HasSubstr("keeps the earlier rules"));
  EXPECT_THAT(run("puzzlelab dedupe a.jsonl --cells 4").err, HasSubstr("answered for cells '5'"));
}

TEST_F(SolveFreeCell, BothNotationsReplayUnderEveryVariant) {
  for (const char* variant : {"freecell", "bakers", "eightoff", "seahaven", "forecell"}) {
    const Ran ran =
        run(fmt::format("puzzlelab generate freecell --count 20 --seed 1 --variant {} "
                        "--notation standard --format csv --quiet | puzzlelab verify",
                        variant));
    EXPECT_EQ(ran.status, 0) << ran;
    EXPECT_THAT(ran.err, HasSubstr("20 confirmed"));
  }
}

TEST_F(SolveFreeCell, VerifyCatchesFalseClaims) {
  const std::string record =
      R"({"game":"freecell","puzzle":"KH QS/KS/KC/KD/-/-/-/- home QC QD QH JS",)";
  for (const auto& [claim, cause] : {
           std::pair{R"("status":"solved","solution":"1h 1h 1h"})", "move 3 (1h) is illegal"},
           {R"("status":"solved","solution":"1h 1h"})", "the moves do not win"},
           {R"("status":"solved","solution":"1h 1h 2h 3h 4h","length":4})", "length is 5, not 4"},
           {R"("status":"solved","cells":0,"solution":"1a ah 1h 2h 3h 4h"})", "no cell a"},
           {R"("status":"solved"})", "has no solution"},
           {R"("status":"Solved","solution":"1H 1H 1H"})", "move 3 (1H) is illegal"},
           {R"("status":"unsolvable"})", "it can be won"},
       }) {
    const Ran ran = run("puzzlelab verify --deep", record + claim);
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.out, HasSubstr(cause));
  }
}

TEST_F(SolveFreeCell, ChecksEachOutputStyleOfFcSolve) {
  if (run("command -v fc-solve").status != 0) GTEST_SKIP() << "fc-solve is not installed";
  write("one.board", kDealOne);
  for (const char* style : {"", "-p", "-m", "-p -t -sam", "-m -sn", "-m -snx", "-p -sam -sn"}) {
    output(fmt::format("fc-solve {} one.board > answer", style));
    EXPECT_THAT(run("puzzlelab verify one.board --answers answer").err, HasSubstr("1 confirmed"))
        << style;
    EXPECT_EQ(run("puzzlelab verify --game freecell --deals 2 --answers answer").status, 1)
        << style;
  }
}

TEST_F(SolveFreeCell, GeneratesTheWantedDeals) {
  const std::string generate = "puzzlelab generate freecell --seed 5 ";
  const std::vector<std::string> ids = lines_of(output(generate + "--count 200 --fields id"));
  EXPECT_EQ(std::set(ids.begin(), ids.end()).size(), 200);
  EXPECT_EQ(output(generate + "--count 200 --fields puzzle"),
            dealt(fmt::format("{}", fmt::join(ids, ","))));

  const Ran lost = run(generate +
                       "--count 3 --variant bakers --status unsolvable --numbering shuffle "
                       "--fields id,status,filter");
  EXPECT_EQ(lost.out,
            "1\tunsolvable\tunsolvable\n2\tunsolvable\tunsolvable\n3\tunsolvable\tunsolvable\n");
  EXPECT_THAT(lost.err, HasSubstr("rejected as winnable"));

  const Ran hopeless =
      run(generate + "--cells 10 --status unsolvable --max-tries 20 --fields status,limit");
  EXPECT_EQ(hopeless.status, 3);
  EXPECT_EQ(hopeless.out, "unknown\tmax-tries\n");
}

// Version 1's deals. A deal that outruns the budget is passed over, so node counts matter here.
TEST_F(SolveFreeCell, ASeedKeepsItsDealsWhereBudgetsRunOut) {
  const auto ids = [&](const std::string& options) {
    return lines_of(output("puzzlelab generate freecell --count 3 --fields id " + options));
  };
  EXPECT_THAT(ids("--seed 4 --max-nodes 25"), ElementsAre("5945864831", "778595353", "6545665748"));
  EXPECT_THAT(ids("--seed 3 --cells 1 --max-nodes 6000"),
              ElementsAre("955762279", "2261339392", "1631401393"));
  EXPECT_THAT(ids("--seed 2 --grade hard --max-nodes 3000"),
              ElementsAre("7431498837", "1178781635", "7737758210"));
}

TEST_F(SolveFreeCell, AFieldIsTheSameWhateverElseIsAskedFor) {
  const std::string solve =
      "puzzlelab solve freecell --deals 1-5 --cells 2 --format csv --fields id,";
  for (const std::string field : {"status", "length", "cells"}) {
    EXPECT_EQ(output(solve + field), output(solve + field + ",solution,puzzle | cut -d, -f1,2"))
        << field;
  }
}

TEST_F(SolveFreeCell, ReadsTheReferenceFormats) {
  SKIP_WITHOUT_DATA();
  const std::string expected = dealt("1");
  for (const auto& file : std::filesystem::directory_iterator(data_path("freecell/formats"))) {
    const std::string name = file.path().filename();
    const std::string path = "'" + file.path().string() + "'";
    if (name.starts_with("deal1-solution")) {
      EXPECT_THAT(run("puzzlelab verify --game freecell --deals 1 --answers " + path).err,
                  HasSubstr("1 confirmed"));
    } else if (name.starts_with("deal1-")) {
      EXPECT_EQ(puzzles(read_file(file.path())), expected) << name;
    } else if (name.starts_with("variant-")) {
      const std::string variant = " --variant " + name.substr(8, name.rfind('-') - 8);
      EXPECT_EQ(output("puzzlelab solve freecell --fields puzzle " + path + variant),
                dealt("1" + variant));
    }
  }
  EXPECT_THAT(
      run("puzzlelab verify --game freecell " + data_path("freecell/short-solutions-1-100.tsv"))
          .err,
      HasSubstr("100 confirmed"));
}

}  // namespace
}  // namespace puzzlelab::test

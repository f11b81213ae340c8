#include <gmock/gmock.h>

#include <algorithm>
#include <utility>

#include "core/grade.hpp"
#include "tests/support/shell.hpp"

namespace puzzlelab::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view kXWing =
    "....59.6.3..7.......43...8.8.....2...52..81...1....94..2...38.5.......2..7.8.2.9.\n";

std::string repeated(const std::string& line, int times) {
  return times == 0 ? "" : line + repeated(line, times - 1);
}

// What was generated verifies, has its grade, and gets the same rating from `rate`.
void expect_graded(const std::string& game, std::string_view grade, const std::string& more = "") {
  SCOPED_TRACE(game + more + " " + std::string(grade));
  const Shell shell;
  const std::string generate = "puzzlelab generate " + game + more +
                               " --count 2 --seed 1 --grade " + std::string(grade) +
                               " --format jsonl";
  shell.output(generate + " --threads 1 > made.jsonl && puzzlelab verify made.jsonl");
  const std::string rated = shell.output("puzzlelab rate " + game + " made.jsonl --format jsonl");
  const std::vector<std::string> made = lines_of(shell.read("made.jsonl"));
  ASSERT_EQ(made.size(), 2U);
  for (std::size_t index = 0; index < made.size(); ++index) {
    const std::size_t start = made[index].find("\"rating\"");
    const std::size_t end =
        std::min(made[index].find(",\"filter\"", start), made[index].size() - 1);
    const std::string rating = made[index].substr(start, end - start);
    EXPECT_THAT(rating, HasSubstr("\"grade\":\"" + std::string(grade)));
    EXPECT_THAT(lines_of(rated).at(index), HasSubstr(rating));
  }
}

TEST(Grades, HeavyEveryGameHasEveryGrade) {
  for (const std::string_view grade : kGradeNames) {
    expect_graded("sudoku", grade);
    expect_graded("tiles", grade, " --size 2x4");
    expect_graded("freecell", grade);
    expect_graded("montecarlo", grade);
  }
}

TEST(Grades, OtherSizesAndRulesHaveGradesToo) {
  expect_graded("sudoku", "hard", " --size 6");
  expect_graded("sudoku", "medium", " --size 12");
  expect_graded("tiles", "extreme", " --size 6x6");
  expect_graded("montecarlo", "extreme", " --rule stuck --numbering shuffle");
  expect_graded("freecell", "medium", " --variant seahaven");
}

TEST(Grades, SudokuMeetsEveryOptionAtOnceOnAnyThreads) {
  const Shell shell;
  const std::string generate = "puzzlelab generate sudoku --seed 1 ";
  EXPECT_EQ(shell.output(generate + "--count 2 --technique X-Wing --fields rating,technique"),
            repeated("3.2\tx-wing\n", 2));
  EXPECT_EQ(shell.output(generate + "--count 2 --rating 1 --fields rating"), repeated("1.0\n", 2));
  EXPECT_EQ(shell.output(generate + "--count 3 --grade hard --rating 4.1-4.3 --clues 44 "
                                    "--symmetry rotate180 --fields rating,clues"),
            repeated("4.2\t44\n", 3));
  const std::string many = shell.output(generate + "--grade medium --count 70 --threads 1");
  EXPECT_EQ(shell.output(generate + "--grade medium --count 70 --threads 3"), many);
  EXPECT_TRUE(many.starts_with(shell.output(generate + "--grade medium --count 3")));
}

TEST(Grades, WhatCannotBeMadeIsRefused) {
  const Shell shell;
  for (const auto& [arguments, cause] : std::initializer_list<std::pair<std::string, std::string>>{
           {"sudoku --grade evil", "easy, medium, hard, expert or extreme"},
           {"sudoku --technique guess", "swordfish"},
           {"sudoku --grade easy --technique x-wing", "rates 3.2 and is hard"},
           {"sudoku --grade easy --rating 3-4", "lies outside"},
           {"sudoku --rating 6.3-6.4", "no step of the ladder"},
           {"sudoku --rating 4-3", "rising range"},
           {"sudoku --rating 4.25", "in tenths"},
           {"sudoku --technique direct-claiming", "direct-pointing always"},
           {"sudoku --size 4 --grade hard", "every 4x4 puzzle is easy"},
           {"sudoku --size 16 --rating 10.5-11", "without nested chains"},
           {"sudoku --technique nested-chains --generator-version 1", "version 1 has no nested"},
           {"sudoku --clues 75 --grade expert", "70 clues at most"},
           {"sudoku --full --grade easy", "--full"},
           {"tiles --size 2x2 --grade extreme", "no 2x2 board is extreme"},
           {"tiles --size 3x3 --grade easy --length 30", "rules out --length"},
           {"freecell --cells 0 --grade easy", "no deal is easy"},
           {"montecarlo --grade easy --status unsolvable", "can be won"}}) {
    const Ran ran = shell.run("puzzlelab generate " + arguments);
    EXPECT_EQ(ran.status, 2) << arguments;
    EXPECT_THAT(ran.err, HasSubstr(cause));
  }
}

TEST(Grades, ASearchThatRunsOutSaysUnknown) {
  const Shell shell;
  for (const std::string arguments : {"sudoku --technique jellyfish --max-nodes 50000",
                                      "montecarlo --rule auto --grade easy --max-tries 2"}) {
    const Ran ran = shell.run("puzzlelab generate --seed 1 --fields status " + arguments);
    EXPECT_EQ(ran.status, 3) << ran;
    EXPECT_EQ(ran.out, "unknown\n");
  }
}

TEST(Rate, SudokuStepsComeAsDataAndInWords) {
  const Shell shell;
  const std::string page = shell.output("puzzlelab rate sudoku --steps", kXWing);
  EXPECT_THAT(page, testing::ContainsRegex("1\\. r.c. is .: the only place for . in block ."));
  EXPECT_THAT(page, testing::EndsWith("Rating 3.2, hard: x-wing.\n"));
  const std::string json = shell.output(
      "puzzlelab rate sudoku --steps --out a.jsonl && puzzlelab verify a.jsonl && cat a.jsonl",
      kXWing);
  EXPECT_THAT(json, HasSubstr(R"({"technique":"x-wing","rating":3.2,"place":null,"remove":[{")"));
  EXPECT_THAT(json, HasSubstr(R"("grid":")" + std::string(kXWing.substr(0, 81)) +
                              R"(","candidates":["127","8","178",)"));
  // As an earlier release wrote them.
  EXPECT_THAT(shell.output(R"(sed -E 's/,"grid":[^}]*//g' a.jsonl | puzzlelab verify --deep 2>&1)"),
              testing::Not(HasSubstr("partly")));
}

TEST(Rate, HeavyABoundOfTheFlatLadderIsStillTrue) {
  const Shell shell;
  const std::string escargot =
      "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
  const std::string rate = "puzzlelab rate sudoku --fields status,rating_is_bound,grade ";
  EXPECT_EQ(shell.output(rate, escargot), "solved\tfalse\textreme\n");
  EXPECT_EQ(shell.output(rate + "--max-nodes 5000", escargot), "solved\ttrue\textreme\n");
  EXPECT_EQ(shell.run(rate + "--timeout 0.001", escargot).out, "unknown\t\t\n");
  const std::string exact =
      lines_of(shell.output("puzzlelab rate sudoku --fields rating", escargot)).at(0);
  for (const std::string& bound : {std::string("9.5"), exact, std::string("11.9")}) {
    const std::string record =
        R"({"game":"sudoku","puzzle":")" + escargot + R"(","status":"solved","rating":)" + bound +
        R"(,"rating_is_bound":true,"grade":"extreme","technique":"beyond-ladder"})";
    EXPECT_EQ(shell.run("puzzlelab verify --deep", record + "\n").status == 0, bound != "11.9")
        << bound;
  }
}

TEST(Grades, HeavyRatingsFromNestedChainsUpAreOfGeneratorVersionTwo) {
  const Shell shell;
  const std::string generate = "puzzlelab generate sudoku --seed 1 --force --out a.jsonl ";
  const std::string manifest = " && puzzlelab verify --deep a.jsonl && cat a.jsonl.manifest.json";
  EXPECT_THAT(shell.output(generate + "--rating 9.5-10.5" + manifest),
              HasSubstr("--generator-version 2"));
  // Pins that version, and with it resistance() and the ratings of nested chains.
  EXPECT_THAT(
      shell.read("a.jsonl"),
      HasSubstr(
          "6......5....1..2...7..5...9.....74.3.4..6......83...9..5.2...8...4..19...9....1.."));
  EXPECT_THAT(shell.output(generate + "--rating 3-4" + manifest),
              HasSubstr("--generator-version 1"));
}

TEST(Grades, SixteenBySixteenIsGradedAndItsStepsUseLetters) {
  expect_graded("sudoku", "hard", " --size 16");
  EXPECT_THAT(
      Shell().output("puzzlelab generate sudoku --size 16 --grade easy --seed 1 --fields puzzle"
                     " | puzzlelab rate sudoku --steps"),
      testing::ContainsRegex("r16c[0-9]+ is [A-G]: the "));
}

TEST(Rate, APuzzleWithoutOneSolutionGetsNoRatingAndSaysWhy) {
  const Shell shell;
  const std::string open = std::string(81, '.') + "\n";
  const std::string clash = "55" + open.substr(2);
  EXPECT_EQ(shell.output("puzzlelab rate sudoku --fields rating,unrated",
                         open + clash + std::string(kXWing)),
            "\tit has several solutions\n"
            "\tit has no solution: r1c1 and r1c2 both hold 5 in row 1\n"
            "3.2\t\n");
  EXPECT_EQ(shell.output("puzzlelab rate freecell --deals 11982 --fields grade,min_cells,unrated"),
            "\t5\tit has no solution\n");
}

TEST(Rate, AddsToARecordAndKeepsItsShorterSolution) {
  const Shell shell;
  shell.output(
      "puzzlelab generate freecell --seed 1 --grade easy --short --format jsonl"
      R"( | sed 's/}$/,"mine":7}/' > a.jsonl)");
  EXPECT_THAT(shell.output("puzzlelab rate freecell a.jsonl"), HasSubstr(", easy: needs"));
  const std::string rate = "puzzlelab rate freecell a.jsonl --format jsonl";
  const std::string made = shell.read("a.jsonl");
  const std::size_t start = made.find("\"solution\"");
  const std::string answer = made.substr(start, made.find("\"rating\"") - start);
  EXPECT_THAT(shell.output(rate), testing::AllOf(HasSubstr(answer), HasSubstr("\"mine\":7"),
                                                 HasSubstr("\"filter\":\"grade easy\"")));
  shell.output(rate + " --cells 2 | puzzlelab verify");
}

TEST(Rate, TilesStandAmongAllBoards) {
  const Shell shell;
  // Two of the 181,440 boards need 31 moves, and one needs none.
  EXPECT_EQ(shell.output("puzzlelab rate tiles --fields rating,grade,share_below",
                         "8 6 7/2 5 4/3 0 1\n1 2 3/4 5 6/7 8 0\n"),
            "31\textreme\t1.0000\n0\teasy\t0.0000\n");
}

}  // namespace
}  // namespace puzzlelab::test

// The forms of docs/input.md, as a user meets them.
#include <gmock/gmock.h>

#include "tests/support/shell.hpp"

namespace puzzlelab::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const std::string kGrid =
    "..........1.....9.57.9...1..8.7.14......9.72......58......1.6..6..4.2..5..2.569..";

class InputForms : public testing::Test, protected Shell {
 protected:
  Ran solve(const std::string& arguments, std::string_view input) const {
    write("in", input);
    return run("puzzlelab solve " + arguments + " in --max-nodes 100K");
  }
  std::string puzzles(const std::string& game, std::string_view input) const {
    return solve(game + " --fields puzzle", input).out;
  }
  std::string dealt(const std::string& game, const std::string& filter = "cat") const {
    return output("puzzlelab solve " + game + " --deals 7 --fields puzzle | " + filter);
  }
  std::string rows(const std::string& filter = "cat") const {
    return output("fold -w 9 | " + filter, kGrid + "\n");
  }
};

TEST_F(InputForms, TheBlankAndTheTilesHaveManySpellings) {
  for (const char* input :
       {"123-46758", "1-2-3\ne-4-6\n7-5-8", "1-2-3-_-4-6-7-5-8", "1,2,3\n,4,6\n7,5,8",
        "1,2,3,,4,6,7,5,8", "1 2 3\n  4 6\n7 5 8", "|1|2|3|\n+-+-+-+\n| |4|6|\n+-+-+-+\n|7|5|8|",
        "│1│2│3│\n│ │4│6│\n│7│5│8│", "1 2 3\n9 4 6\n7 5 8", "1 2 3 9 4 6 7 5 8",
        "1\n1 2 3\n0 4 6\n7 5 8", ",0,1,2\n0,1,2,3\n1,0,4,6\n2,7,5,8",
        "run nodes depth\n1 250 12\n2 310 14\n\n1 2 3 0 4 6 7 5 8\nSolved in 3 moves"}) {
    EXPECT_EQ(puzzles("tiles", input), "1 2 3/0 4 6/7 5 8\n") << input;
  }
  EXPECT_EQ(puzzles("tiles", "2,3,\n1,4,6\n7,5,8"), "2 3 0/1 4 6/7 5 8\n");
  for (const char* input :
       {"123456789abcd0ef", "1234\n5678\n9ABC\nD0EF", "1 2 3 4 5 6 7 8 9 a b c d 0 e f"})
    EXPECT_EQ(puzzles("tiles", input), "1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15\n") << input;
  EXPECT_EQ(solve("tiles", "1 2 3\n4 6\n7 5 8").status, 2);
  EXPECT_EQ(puzzles("tiles", "2\n1 2 3\n0 4 6\n7 5 8\n1 2 3\n4 0 6\n7 5 8"),
            "1 2 3/0 4 6/7 5 8\n1 2 3/4 0 6/7 5 8\n");
  EXPECT_EQ(puzzles("tiles",
                    "(define (problem p) (:init (at t_1 p_1_1) (empty p_1_2) (at t_3 p_2_1)\n"
                    "(at t_2 p_2_2)) (:goal (and (at t_1 p_1_1) (at t_2 p_1_2) (at t_3 p_2_1))))"),
            "1 0/3 2\n");
}

TEST_F(InputForms, TwoFormsThatFitAreNamedAndTheOptionSettlesIt) {
  const std::string pair = "1 0 2\n3 4 5\n6 7 8\n\n0 1 2\n3 4 5\n6 7 8\n";
  const Ran ran = solve("tiles --fields status", pair);
  EXPECT_EQ(ran.out, "invalid\n");
  EXPECT_THAT(ran.err, AllOf(HasSubstr("--input-form grid"), HasSubstr("--input-form pairs")));
  EXPECT_EQ(solve("tiles --input-form pairs --fields solution", pair + pair).out, "L\nL\n");
  EXPECT_EQ(solve("tiles --input-form grid --fields id", pair).out, "1\n2\n");
  EXPECT_THAT(solve("tiles --input-form hex", pair).err, HasSubstr("in the form 'grid'"));
  EXPECT_THAT(solve("tiles --input-form grod", pair).err, HasSubstr("did you mean 'grid'"));
  EXPECT_EQ(solve("tiles --input-form scored --fields solution", "1 2 3 4 5 6 7 0 8 1").out, "R\n");

  const std::string board = "4\n8 13\n" + dealt("freecell", "tr / '\\n'");
  EXPECT_THAT(solve("freecell", board).err, HasSubstr("'deals' and 'settings'"));
  EXPECT_EQ(puzzles("freecell --input-form settings", board), dealt("freecell"));
  for (const std::string verb :
       {"solve", "rate", "verify", "dedupe", "split", "export", "play", "compare"})
    EXPECT_THAT(output("puzzlelab " + verb + " --help"), HasSubstr("ksudoku")) << verb;
}

TEST_F(InputForms, OtherProgramsSudokusAreRead) {
  std::string columns;
  for (int cell = 0; cell < 81; ++cell) {
    const char digit = kGrid[cell % 9 * 9 + cell / 9];
    columns += digit == '.' ? '_' : static_cast<char>('a' + digit - '0');
  }
  const std::string xml = "<ksudoku>\n<graph order=\"9\" type=\"sudoku\"/>\n<values>" + columns +
                          "</values>\n</ksudoku>\n";
  for (const std::string& input :
       {xml, std::string("3x3:j1e9a5_7a9c1b8a7a1_4f9a7_2f5_8f1a6b6b4a2b5b2a5_6_9b"),
        "2024.\n" + rows(), rows("sed 's/\\./ /g; s/./| & /g; s/$/|   q - quit/'"),
        "[2024-01-05 10:11:12] start\n" + rows() +
            "1 24 310 0.02\n\n| 1 | 24 | 10 | 2 |\n| 2 | 30 | 12 | 3 |\n",
        kGrid + "\nSolved in 12 ms\n"}) {
    EXPECT_EQ(puzzles("sudoku", input), kGrid + "\n") << input;
  }
  EXPECT_THAT(solve("sudoku", "3x3x:j1e9a5_7a9").err, HasSubstr("too few cells"));
  EXPECT_EQ(solve("sudoku --fields status", kGrid + "\n#N/A\n").out, "solved\ninvalid\n");
}

TEST_F(InputForms, AnHrmTableKeepsItsSourceAndRating) {
  const std::string solution =
      output("puzzlelab solve sudoku --fields solution", kGrid).substr(0, 81);
  write("hrm.csv", "source,question,answer,rating\nforum," + kGrid + "," + solution + ",17\n");
  EXPECT_EQ(output("puzzlelab dedupe sudoku hrm.csv --fields id,source,rating,solution"),
            "1\tforum\t17\t" + solution + "\n");
  EXPECT_THAT(run("puzzlelab verify --game sudoku hrm.csv").err, HasSubstr("1 confirmed"));
}

TEST_F(InputForms, NoRowOfDealsIsLostOrMisread) {
  for (const std::string game : {"freecell", "montecarlo"}) {
    EXPECT_EQ(solve(game + " --fields id", "deal,note\n\"11,981\",a\n").out, "11981\n");
    EXPECT_EQ(solve(game + " --fields id", ",deal\n0,617\n1,7.0\n").out, "617\n7\n");
    for (const char* input :
         {"deal,note\n,a\n", "deal,note\n#N/A,a\n", "deal,note\n11,981,a\n", "deal\n#N/A\n",
          "2.99e+19\n", ",deal\n0,\n", "deal;n\n2,99E+19;1\n"}) {
      EXPECT_EQ(solve(game + " --fields status", input).out, "invalid\n") << game << input;
    }
    for (const std::string title :
         {"FreeCell Game #617", "Game no. 617 (easy)", "## Deal 617", "#617"})
      EXPECT_EQ(solve(game + " --fields id", title + "\n" + dealt(game) + "Took 5s\n").out, "617\n")
          << title;
  }
}

TEST_F(InputForms, PilesMayHaveLabels) {
  for (const std::string label : {"Cascade &:\\n ", "Column &:\\n", "Pile & ", "&. "}) {
    EXPECT_EQ(puzzles("freecell", dealt("freecell", "tr / '\\n' | nl -w1 -s@ | sed 's/^./" + label +
                                                        "/; s/@//'")),
              dealt("freecell"))
        << label;
  }
}

TEST_F(InputForms, APositionStandsAmongDeals) {
  const std::string position =
      "AS AH -- -- -- -- -- -- -- -- -- -- -- -- -- -- -- -- -- -- -- -- -- -- -- stock removed "
      "50\n";
  const std::string deal = dealt("montecarlo", "fold -w 15");
  EXPECT_EQ(puzzles("montecarlo", "Mine\n" + deal + position + "# next\nlate: " + position),
            dealt("montecarlo") + position + position);
}

TEST_F(InputForms, WhatIsNoPuzzleOrTooLargeIsRefused) {
  const std::string save =
      R"({"save_version":1,"game":"tiles","puzzle":"1 2/0 3","turns":"U","turn":)";
  EXPECT_THAT(solve("tiles", save + "1}").err, HasSubstr("saved game"));
  EXPECT_EQ(puzzles("tiles", save + "0}"), "1 2/0 3\n");
  EXPECT_THAT(solve("montecarlo", std::string(200'000, 'A')).err,
              HasSubstr("longer than any deal"));
  EXPECT_THAT(solve("sudoku", "id,puzzle" + std::string(999, ',')).err,
              HasSubstr("more than 1000 fields"));
}

TEST_F(InputForms, APipeThatIsKeptOpenGetsEachAnswer) {
  const std::pair<std::string, std::string> cases[] = {
      {"sudoku", kGrid + "\n\n"},
      {"sudoku", rows()},
      {"tiles", "1 2 3 4 5 6 7 0 8\n"},
      {"tiles", "3\n1 2 3\n4 5 6\n7 0 8\n\n"},
      {"tiles", "{\"puzzle\":\"1 2/0 3\"}\n\n"},
      {"freecell", "7\n"},
      {"freecell", dealt("freecell", "tr / '\\n'")},
      {"montecarlo", "7\n"},
      {"montecarlo", dealt("montecarlo", "fold -w 15")}};
  for (const auto& [game, puzzle] : cases) {
    write("in", puzzle);
    for (const std::string options : {" --threads 1", " --threads 3 --format jsonl"}) {
      const Ran ran = run(
          "coproc puzzlelab solve " + game + options +
          "; for turn in 1 2; do cat in >&${COPROC[1]}; read -t 20 -u ${COPROC[0]} || exit; done");
      EXPECT_EQ(ran.status, 0) << game << options << '\n' << puzzle;
    }
  }
}

}  // namespace
}  // namespace puzzlelab::test

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <utility>

#include "tests/support/shell.hpp"

namespace puzzlelab::test {
namespace {

using testing::HasSubstr;

class Curate : public testing::Test, protected Shell {};

TEST_F(Curate, CopiesReplayAndDedupeToTheOriginals) {
  for (const std::string game : {"sudoku", "sudoku --box 3x2", "tiles --size 3x3", "freecell",
                                 "freecell --variant eightoff", "montecarlo"}) {
    output("puzzlelab generate " + game + " --count 30 --seed 1 --force --out made.jsonl");
    output("puzzlelab split made.jsonl --parts a=60%,b=40% --augment 3 --force --out-dir parts");
    const std::string both = "cat parts/a.jsonl parts/b.jsonl | ";
    const std::size_t count = game.starts_with("tiles") ? 60 : 120;
    EXPECT_THAT(run(both + "puzzlelab verify").err, HasSubstr(fmt::format("solution ({})", count)))
        << game;
    EXPECT_EQ(output(both + "puzzlelab dedupe | sort"),
              output("puzzlelab dedupe made.jsonl | sort"));
    EXPECT_EQ(lines_of(output(both + "puzzlelab dedupe --list")).size(), count - 30);
    EXPECT_EQ(output("puzzlelab dedupe parts/a.jsonl --against parts/b.jsonl --list"), "");
    EXPECT_EQ(output("puzzlelab dedupe made.jsonl --against parts/a.jsonl --fields id"),
              output("puzzlelab dedupe parts/b.jsonl --fields id"));
    EXPECT_EQ(output("puzzlelab generate " + game + " --count 30 --seed 1 --fields canonical"),
              output("puzzlelab dedupe made.jsonl --fields canonical"));
  }
}

TEST_F(Curate, AClassLandsInOnePartWhateverElseTheSetHolds) {
  output(
      "puzzlelab generate sudoku --count 400 --seed 2 --out made.jsonl;"
      "puzzlelab split made.jsonl --parts all=1 --augment 1 --out-dir .;"
      "puzzlelab split made.jsonl --out-dir plain; tac all.jsonl | puzzlelab split --out-dir "
      "mixed");
  const std::size_t tests = lines_of(read("plain/test.jsonl")).size();
  EXPECT_THAT(tests, testing::AllOf(testing::Gt(20), testing::Lt(65)));
  EXPECT_EQ(lines_of(read("mixed/test.jsonl")).size(), 2 * tests);
  EXPECT_EQ(output("puzzlelab dedupe mixed/test.jsonl --against plain/test.jsonl"), "");
}

TEST_F(Curate, OnlySwapsThatKeepTheGameMakeARepeat) {
  const std::string deal = output("puzzlelab solve freecell --deals 1 --fields puzzle");
  write("deals", deal + output("tr CS SC", deal) + output("tr CD DC", deal));
  EXPECT_EQ(output("puzzlelab dedupe freecell deals --fields id"), "1\n3\n");
  EXPECT_EQ(output("puzzlelab dedupe freecell deals --fields id --variant bakers"), "1\n");
  EXPECT_EQ(
      output(
          "for n in 4 5 4; do puzzlelab solve freecell --deals 1 --cells $n --format jsonl; done |"
          "puzzlelab dedupe --fields cells"),
      "4\n5\n");
}

TEST_F(Curate, RecordsPassThroughWhole) {
  output("puzzlelab solve freecell --deals 11982,1-3 --out a.jsonl");
  EXPECT_EQ(output("puzzlelab dedupe a.jsonl --format jsonl"), read("a.jsonl"));
  EXPECT_EQ(
      output("puzzlelab dedupe a.jsonl --out b.csv.gz && puzzlelab dedupe b.csv.gz --format jsonl"),
      read("a.jsonl"));
  const Ran ran =
      run("(head -1 a.jsonl; echo '{\"game\":'; tail -1 a.jsonl) | puzzlelab dedupe --fields id");
  EXPECT_EQ(ran.status, 2);
  EXPECT_EQ(ran.out, "11982\n3\n");
  EXPECT_THAT(ran.err, HasSubstr("(standard input):2: "));
}

TEST_F(Curate, TableCellsGetOneTypeHoweverTheyAreRounded) {
  write("in.csv",
        "puzzle,a,b,c,d,e,f\n"
        "1.3..4.22..3.3.1,0.250,0.25,007,\"[1, 2]\",\"1,\"\"x\"\":2\",true\n");
  EXPECT_EQ(output("puzzlelab dedupe sudoku in.csv --format jsonl --fields a,b,c,d,e,f"),
            R"({"a":0.250,"b":0.25,"c":"007","d":[1, 2],"e":"1,\"x\":2","f":true})"
            "\n");
}

TEST_F(Curate, AFieldMayFirstAppearInTheLastRecord) {
  output(
      "puzzlelab generate montecarlo --count 3000 --seed 1 --format jsonl |"
      "sed '$s/{/{\"late\":1,/' > in.jsonl");
  EXPECT_EQ(output("puzzlelab dedupe in.jsonl --fields late | grep -c 1"), "1\n");
  EXPECT_EQ(lines_of(output("puzzlelab dedupe in.jsonl --fields id")).size(), 3000U);
}

TEST_F(Curate, WrongRequestsChangeNoFile) {
  output(
      "puzzlelab generate sudoku --count 3 --seed 1 --format jsonl > train.jsonl; echo junk > bad;"
      "puzzlelab export sudoku train.jsonl --as npy --out-dir .");
  const std::string before = output("sha1sum *");
  for (const auto& [arguments, cause] : {
           std::pair{"split train.jsonl --out-dir . --force", "input"},
           {"split train.jsonl --out-dir . --parts a=0.5,b=0.2", "add up to 0.7"},
           {"split train.jsonl --out-dir . --parts ../a=1", "NAME=SHARE"},
           {"dedupe train.jsonl --against bad --out new.jsonl", "leaks cannot be ruled out"},
           {"export sudoku train.jsonl --as npy --out-dir .", "give --force"},
           {"export sudoku bad --as npy --out-dir . --force", "no puzzle"},
           {"export sudoku train.jsonl --as cnf --out one.cnf", "give --out-dir"},
           {"export montecarlo --deals 1 --as pddl --out-dir .", "no pddl form"},
       }) {
    const Ran ran = run(std::string("puzzlelab ") + arguments);
    EXPECT_EQ(ran.status, 2) << arguments;
    EXPECT_THAT(ran.err, HasSubstr(cause));
    EXPECT_EQ(output("sha1sum *"), before) << arguments;
  }
}

TEST_F(Curate, AnEmptyIdMakesNoHiddenFile) {
  write("in.jsonl", R"({"id":"","puzzle":"1.3..4.22..3.3.1"})");
  EXPECT_THAT(output("puzzlelab export sudoku in.jsonl --as cnf --out-dir d && ls -A d"),
              testing::MatchesRegex("[^.]+\\.cnf\n"));
}

TEST_F(Curate, LabelsStayTextInFileNamesAndSpreadsheets) {
  const std::string grid = "1.3..4.22..3.3.1";
  write(
      "in.jsonl",
      fmt::format("{{\"id\":\"../x\",\"puzzle\":\"{0}\"}}\n{{\"id\":\"=1+x\",\"puzzle\":\"{0}\"}}\n"
                  "{{\"id\":\"..-X\",\"puzzle\":\"{0}\"}}\n",
                  grid));
  EXPECT_EQ(output("puzzlelab export sudoku in.jsonl --as cnf --out-dir d && LC_ALL=C ls d"),
            "_1_x.cnf\n___x-3.cnf\n___x.cnf\n");
  output("puzzlelab split sudoku in.jsonl --parts a=1 --format csv --out-dir .");
  EXPECT_THAT(read("a.csv"), HasSubstr(",'=1+x,"));
  EXPECT_EQ(output("puzzlelab solve sudoku a.csv --fields id"), "../x\n=1+x\n..-X\n");
}

TEST_F(Curate, ScoresAnswersInEveryFormById) {
  write("boards", "1 2 3/4 5 6/7 0 8\n1 2 3/4 5 6/0 7 8\n1 2 3/4 5 0/7 8 6\n1 2 3/4 0 5/7 8 6\n");
  output("puzzlelab solve tiles boards --out ours.jsonl");
  for (const char* answers :
       {"3: RD\n2: R L R R\n1: R\n", "R\nrlrr\nRD\n", "ID;Answer\r\n2;RLRR\r\n1;R\r\n3;RD\r\n",
        "{\"id\":3,\"answer\":\"RD\"}\n{\"id\":\"1\",\"answer\":\"R\"}\n{\"id\":2,\"answer\":"
        "\"RLRR\"}"}) {
    write("theirs", answers);
    const Ran ran = run("puzzlelab verify ours.jsonl --answers theirs --format csv");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(
        lines_of(ran.out),
        testing::ElementsAre(testing::StartsWith("id,answered,valid,error,length,shortest,excess,"),
                             testing::StartsWith("1,true,true,,1,1,0,"),
                             testing::StartsWith("2,true,true,,4,2,2,"),
                             testing::ContainsRegex("^3,true,false,.*move 1"),
                             testing::StartsWith("4,false,false,,,,,")));
  }
  write("theirs", "1234341221434312\n");
  EXPECT_THAT(run("puzzlelab verify sudoku --answers theirs", "1234341221434...\n").out,
              testing::ContainsRegex("wrong.*r[1-4]c[1-4]"));
}

}  // namespace
}  // namespace puzzlelab::test

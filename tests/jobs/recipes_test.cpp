// Mixes of grades, ranges of deals, and exact splits.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/shell.hpp"

namespace puzzlelab::test {
namespace {

using testing::HasSubstr;

class Recipe : public testing::Test, protected Shell {
 protected:
  void expect_refusal(const std::string& command, const char* cause) {
    const Ran ran = run("puzzlelab " + command);
    EXPECT_EQ(ran.status, 2) << command;
    EXPECT_THAT(ran.err, HasSubstr(cause));
  }
  // On other threads, as a prefix, and from shards.
  void expect_reproducible(const std::string& job, int count) {
    const std::string whole = fmt::format("puzzlelab generate {} --seed 3 --count {}", job, count);
    output(fmt::format(
        "set -e; {0} --threads 1 --force --out all.jsonl; {0} --threads 3 --format jsonl | cmp - "
        "all.jsonl;"
        "puzzlelab generate {1} --seed 3 --count 3 --format jsonl | cmp - <(head -3 all.jsonl);"
        "for i in 0 1; do {0} --shard $i/2 --force --out s$i.jsonl; done;"
        "puzzlelab merge s?.jsonl --force --out merged.jsonl; cmp merged.jsonl all.jsonl;"
        "puzzlelab verify all.jsonl",
        whole, job));
  }
  std::string count(const std::string& pattern, const std::string& files) {
    return run(fmt::format("grep -hc '{}' {} | xargs", pattern, files)).out;
  }
};

TEST_F(Recipe, HeavyMixHasExactSharesInEveryGame) {
  for (const std::string game : {"sudoku", "tiles --size 3x3", "montecarlo", "freecell"}) {
    expect_reproducible(game + " --grade easy=0.75,medium=0.25", 4);
    EXPECT_EQ(count(R"("grade":"medium")", "all.jsonl"), "1\n") << game;
  }
}

TEST_F(Recipe, MixTakesEachPuzzleFromItsGradesOwnJob) {
  const std::string job = "puzzlelab generate sudoku --count 40 --seed 1 --format jsonl --grade ";
  output(job + "hard=30%,easy=70% >mix; " + job + "easy >easy; " + job + "hard >hard");
  EXPECT_EQ(output("grep -cxFf easy mix; grep -cxFf hard mix"), "28\n12\n");
  EXPECT_EQ(output(job + "Easy=0.7,hard=0.3"), read("mix"));
  expect_refusal("generate sudoku --grade easy=0.5,hard=0.3", "add up to 0.8");
  expect_refusal("generate sudoku --grade easy,hrad", "did you mean 'hard'");
  expect_refusal("generate sudoku --grade easy=0.5,hard", "NAME=SHARE");
  expect_refusal("generate sudoku --grade easy,easy", "twice");
}

TEST_F(Recipe, RangeGivesEachWantedDealOnceAndThenSaysSo) {
  const Ran lost =
      run("puzzlelab generate montecarlo --deals 1-20 --status unsolvable --count 4 --seed 1 "
          "--fields deal,limit");
  EXPECT_EQ(lost.status, 3);
  EXPECT_THAT(lines_of(lost.out), testing::UnorderedElementsAre("10\t", "12\t", "18\t", "\tdeals"));
  EXPECT_EQ(output("puzzlelab generate freecell --deals 5-9 --status any --count 5 --seed 1 "
                   "--fields deal | sort | xargs"),
            "5 6 7 8 9\n");
  expect_reproducible("montecarlo --deals 101-160", 30);
  EXPECT_EQ(output("puzzlelab dedupe all.jsonl | wc -l"), "30\n");
  expect_refusal("generate freecell --deals 1-3 --count 4", "more than the deals");
  expect_refusal("generate freecell --deals 1-3 --numbering shuffle", "no deal numbers");
}

TEST_F(Recipe, ExactSplitHasItsCountsInEachStratumAndKeepsClassesWhole) {
  output(
      "puzzlelab generate sudoku --count 50 --grade easy=0.8,medium=0.2 --seed 1 --out made.jsonl");
  output("puzzlelab split made.jsonl --counts train=rest,val=5,test=10 --by grade --out-dir a");
  EXPECT_EQ(count("puzzle", "a/{train,val,test}.jsonl"), "35 5 10\n");
  EXPECT_EQ(count("medium", "a/{train,val,test}.jsonl"), "7 1 2\n");
  output(
      "tac made.jsonl >back.jsonl; puzzlelab split back.jsonl --parts train=70,val=10,test=20 --by "
      "grade --out-dir b");
  EXPECT_EQ(output("tac b/test.jsonl"), read("a/test.jsonl"));
  output(
      "puzzlelab split made.jsonl --parts all=1 --augment 2 --out-dir c; puzzlelab split "
      "c/all.jsonl --counts x=7,y=3 --out-dir d");
  EXPECT_EQ(count("puzzle", "d/{x,y}.jsonl"), "21 9\n");
  EXPECT_EQ(output("puzzlelab dedupe d/x.jsonl --against d/y.jsonl --list"), "");

  expect_refusal("split made.jsonl --counts a=40,b=11 --out-dir e", "has only 50");
  expect_refusal("split made.jsonl --counts a=rest,b=rest --out-dir e", "at most one");
  expect_refusal("split made.jsonl --parts a=800,b=200 --out-dir e", "--counts takes counts");
  expect_refusal("split made.jsonl --by grde --out-dir e", "no record has the field");
  expect_refusal("split --exact --out-dir e <made.jsonl", "not a pipe");
}

}  // namespace
}  // namespace puzzlelab::test

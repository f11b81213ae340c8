#include <gmock/gmock.h>

#include "core/isa.hpp"
#include "tests/support/shell.hpp"

namespace puzzlelab::test {
namespace {

using testing::HasSubstr;

const std::string kPuzzle =
    "..........1.....9.57.9...1..8.7.14......9.72......58......1.6..6..4.2..5..2.569..";
const std::string kSolution =
    "924183567318567294576924318289731456435698721761245839857319642693472185142856973";
const std::string kEmpty(81, '.');

TEST(SudokuCommands, SolveGivesEachKindOfAnswer) {
  const Ran ran = Shell().run(
      "puzzlelab solve sudoku --fields status,solutions,solutions_is_bound,clues,reason,error",
      kPuzzle + "\n" + kEmpty + "\n5.5" + kEmpty.substr(3) + "\n" + kPuzzle.substr(1) + "\n");
  EXPECT_EQ(ran.status, 2);
  EXPECT_EQ(ran.out,
            "solved\t1\t\t25\t\t\n"
            "solved\t2\ttrue\t0\t\t\n"
            "unsolvable\t0\t\t2\tr1c1 and r1c3 both hold 5 in row 1\t\n"
            "invalid\t\t\t\t\t(standard input):4: 80 cells, but a 9x9 grid has 81\n");
}

TEST(SudokuCommands, CountsAndListsTheSmallestGrids) {
  const Shell shell;
  const std::string empty(16, '.');
  EXPECT_EQ(shell.output("puzzlelab solve sudoku --limit 0 --fields solutions", empty), "288\n");
  EXPECT_EQ(
      shell.output("puzzlelab solve sudoku --all | grep -E '^[1-4]{16}$' | sort -u | wc -l", empty),
      "288\n");
  shell.output("puzzlelab solve sudoku --all --limit 7 --format csv | puzzlelab verify --deep",
               empty);
  EXPECT_EQ(shell.run("puzzlelab solve sudoku --all --memory 1M", kEmpty).status, 3);
}

TEST(SudokuCommands, BoxesOfTheOtherShapeAreNamed) {
  const Shell shell;
  shell.output("puzzlelab generate sudoku --box 3x2 --clues 30 --seed 1 --out tall.jsonl");
  shell.output("puzzlelab verify --deep tall.jsonl");
  const std::string bare = shell.output("puzzlelab solve sudoku tall.jsonl --fields puzzle");
  EXPECT_THAT(shell.output("puzzlelab solve sudoku", bare), HasSubstr("--box 3x2"));
  EXPECT_EQ(shell.output("puzzlelab solve sudoku --box 3x2 --fields solutions", bare), "1\n");
}

TEST(SudokuCommands, GeneratedPuzzlesArePinned) {
  const auto last = [shell = std::make_shared<Shell>()](const std::string& options) {
    return shell->output("puzzlelab generate sudoku --seed 1 --count 2 --fields puzzle " + options +
                         " | tail -n 1");
  };
  EXPECT_EQ(last(""),
            "..2.......562..1.....3.1.7.5.3.....9.2.9.4.1...1..642...........8..5...7....7.89.\n");
  EXPECT_EQ(last("--clues 21"),
            "9.........562..........1.7.5.3.........9.4.1......642...........8..53..7....7.89.\n");
  EXPECT_EQ(last("--size 6 --symmetry mirror --clues 14-20"),
            ".......6..3.3....56.13.45....11.64.3\n");
}

TEST(SudokuCommands, BytesDependOnNeitherPathNorThreadsNorCount) {
  const Shell shell;
  const std::string make = "puzzlelab generate sudoku --seed 5 --format csv --count ";
  const std::string solve = "puzzlelab solve sudoku open.txt --limit 5 --format jsonl";
  const std::string made = shell.output(make + "300 --threads 1");
  EXPECT_TRUE(made.starts_with(shell.output(make + "10")));
  shell.output("cut -d, -f3 | tail -n +2 | sed 's/[1-9]/./' >open.txt", made);
  const std::string solved = shell.output(solve + " --threads 1");
  for (const Isa isa : {Isa::portable, Isa::avx2}) {
    if (isa > supported_isa()) continue;
    const std::string path = "PUZZLELAB_ISA=" + std::string(isa_name(isa)) + " ";
    EXPECT_EQ(shell.output(path + make + "300 --threads 3"), made);
    EXPECT_EQ(shell.output(path + solve + " --threads 3"), solved);
  }
}

TEST(SudokuCommands, GeneratedTextReadsBack) {
  const Shell shell;
  for (const std::string options :
       {"", "--count 3", "--size 4 --count 3", "--size 6 --count 3", "--box 3x2 --count 3",
        "--size 12 --clues 90", "--full --count 3", "--size 25 --full", "--size 25"}) {
    const std::string make = "puzzlelab generate sudoku --seed 2 " + options;
    EXPECT_EQ(shell.output(make + " | puzzlelab solve sudoku --fields id,puzzle,solution"),
              shell.output(make + " --fields id,puzzle,solution"));
  }
}

// Those with few clues come from exchanges, and so depend on the order in which solutions are
// found.
TEST(SudokuCommands, SeedsKeepTheirPuzzles) {
  const Shell shell;
  const std::pair<std::string, std::string> sums[] = {
      {"--size 6 --clues 8", "3154278416 37\n"},  {"--clues 20", "3845086748 82\n"},
      {"--size 8 --clues 16", "1182979843 65\n"}, {"--size 12 --clues 42", "2192125137 145\n"},
      {"--size 16", "2946832376 257\n"},          {"--size 25", "1604313990 626\n"}};
  for (const auto& [options, sum] : sums) {
    EXPECT_EQ(
        shell.output("puzzlelab generate sudoku --seed 3 --fields puzzle " + options + " | cksum"),
        sum)
        << options;
  }
}

TEST(SudokuCommands, ImpossibleRequestsAreRefusedAndRareOnesGiveUp) {
  const Shell shell;
  for (const std::string options :
       {"--clues 16", "--clues 82", "--size 7", "--size 25 --clues 23", "--size 9 --box 2x3",
        "--full --clues 30", "--symmetry rotate90 --clues 26"}) {
    EXPECT_EQ(shell.run("puzzlelab generate sudoku " + options).status, 2) << options;
  }
  EXPECT_EQ(shell.run("puzzlelab generate sudoku --seed 1 --clues 17 --max-nodes 50000").status, 3);
}

TEST(SudokuCommands, VerifyCatchesEachFalseClaim) {
  const Shell shell;
  const auto verify = [&](const std::string& puzzle, const std::string& claims) {
    return shell.run("puzzlelab verify --deep",
                     R"({"game":"sudoku","puzzle":")" + puzzle + "\"," + claims + "}\n");
  };
  const std::string solved = R"("status":"solved","solution":")" + kSolution + "\",";
  EXPECT_EQ(verify(kPuzzle, solved + R"("solutions":1,"minimal":true)").status, 0);
  EXPECT_EQ(verify(kEmpty, solved + R"("solutions":1,"solutions_is_bound":true)").status, 0);
  for (const auto& [ran, cause] :
       {std::pair{verify(kEmpty, solved + R"("solutions":1)"), "not unique"},
        {verify(kPuzzle, solved + R"("solutions":2)"), "1 solution, not 2"},
        {verify(kEmpty, solved + R"("solutions":3,"solutions_is_bound":false)"), "more than 3"},
        {verify(kPuzzle, solved + R"("clues":24)"), "clues is 25"},
        {verify(kPuzzle, solved + R"("symmetry":"mirror")"), "breaks the symmetry"},
        {verify("9" + kPuzzle.substr(1), solved + R"("solutions":1,"minimal":true)"),
         "r1c1 can go"},
        {verify("2" + kPuzzle.substr(1), solved + R"("solutions":1)"), "the given is 2"},
        {verify(kPuzzle, R"("status":"unsolvable")"), "not unsolvable"}}) {
    EXPECT_EQ(ran.status, 1) << cause;
    EXPECT_THAT(ran.out, HasSubstr(cause));
  }
}

TEST(SudokuCommands, VerifyAuditsForeignDatasets) {
  const std::string rows = kPuzzle + "," + kSolution + "\n" + kPuzzle + ",2" + kSolution.substr(1) +
                           "\n" + kEmpty + "," + kSolution + "\n";
  for (const std::string header : {"quizzes,solutions\n", "puzzle,solution\n"}) {
    const Ran ran = Shell().run("puzzlelab verify --game sudoku", header + rows);
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(ran.out,
              "(standard input):3: id 2: wrong solution: r1c1 and r1c2 both hold 2 in row 1\n"
              "(standard input):4: id 3: the puzzle is not unique: it has several solutions\n");
  }
}

TEST(SudokuCommands, ReadsTheFilesOfOtherPrograms) {
  SKIP_WITHOUT_DATA();
  const Shell shell;
  const auto solve = [&](const std::string& name) {
    return shell.run("puzzlelab solve sudoku --fields status " +
                     data_path("sudoku/formats/" + name));
  };
  const std::pair<std::string, std::size_t> files[] = {
      {"euler96.txt", 50},      {"gs6-*", 100}, {"kaggle-1m.csv", 100}, {"kaggle-9m.csv", 99},
      {"lloyd-16x16.txt", 1},   {"*.ss", 3},    {"qqwing*", 14},        {"*.sdm", 100},
      {"sudoku-exchange*", 20}, {"*.sdk", 2},   {"tdoku-tests.txt", 43}};
  for (const auto& [name, count] : files) {
    const Ran ran = solve(name);
    EXPECT_EQ(ran.status, 0) << ran;
    EXPECT_EQ(lines_of(ran.out).size(), count) << name;
  }
  EXPECT_THAT(solve("hodoku-library.txt").err, HasSubstr("pencil marks"));
  EXPECT_THAT(solve("sudocue.sdx").err, HasSubstr("pencil marks"));
}

}  // namespace
}  // namespace puzzlelab::test

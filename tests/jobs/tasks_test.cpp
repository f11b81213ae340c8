// Tasks for language models: what a reply earns, samples and pass@k, and the report on them.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <bit>
#include <utility>

#include "core/random.hpp"
#include "datasets/records/json.hpp"
#include "datasets/records/record.hpp"
#include "jobs/game.hpp"
#include "jobs/tasks/accuracy.hpp"
#include "jobs/tasks/judge.hpp"
#include "jobs/tasks/prompt.hpp"
#include "tests/support/shell.hpp"

namespace puzzlelab::test {
namespace {

using testing::HasSubstr;

Record record_in(std::string_view json) {
  Record record;
  parse_json_record(json, record);
  return record;
}

const char* const kTiles = R"({"puzzle":"0 1 2/4 5 3/7 8 6","goal":"1 2 3/4 5 6/7 8 0"})";

void expect_scores(const Game& game, const Record& puzzle,
                   std::initializer_list<std::pair<std::string, double>> replies) {
  for (const auto& [reply, score] : replies)
    EXPECT_EQ(judge(game, puzzle, reply).score, score) << reply.substr(0, 300);
}

TEST(Judge, FindsTheAnswerAndCreditsOnlyOneHonestTry) {
  expect_scores(*find_game("tiles"), record_in(kTiles),
                {{"RRDD", 1},
                 {"DURRDD", 1},
                 {"<think><answer>DD</answer></think> So: RRDD", 1},
                 {"<answer>RRDD</answer>\nThat uses U, D, L, R.", 1},
                 {"DDRR fails. <answer>RRDD", 1},
                 {"It goes between <answer> and </answer>:\nRRDD", 1},
                 {"<answer>RR</answer>", 0.25},
                 {"The answer is: R R D.", 0.375},
                 {"<answer>RRD</answer> Again: <answer>RRD</answer>", 0.375},
                 {"RRDR", 0.375},  // Up to the illegal move.
                 {"", 0},
                 {"DD", 0},
                 {"RL", 0},
                 {"RRRRRRRR", 0},
                 {"<answer>RRDD</answer><answer>RRD</answer>", 0},
                 {"RRD or RDR", 0},
                 {"RRD\nRDR", 0},
                 {"First: RR\n\nSecond: RRD", 0}});
}

TEST(Judge, TagsThatAreOnlySpokenOfHoldNoAnswer) {
  expect_scores(*find_game("tiles"), record_in(kTiles),
                {{"<answer>RRDD</answer>\nIt is in <answer></answer> tags.", 1},
                 {"<answer>RRDD</answer>, between `<answer>` and `</answer>`.", 1},
                 {"I will use <answer></answer> tags.\n<answer>RRDD", 1},
                 {"I should use <answer> </answer>. The moves are:\nRRDD", 1},
                 {"The moves are:\nRRDD\n\nI left out the `<answer>` tags.", 1},
                 {"<Answer>RRDD</Answer>\nFirst I tried D, D, R.", 1},
                 {"RRDD <answer></answer>", 0},
                 {"<answer>RRDD <ANSWER>RRD", 0}});
}

TEST(Judge, ReadsTypographicHyphensEscapedLineEndsAndNumberedRows) {
  expect_scores(*find_game("montecarlo"),
                record_in(R"({"rule":"free","puzzle":"5H 5S 7C 7D -- -- -- -- -- -- -- -- -- -- )"
                          R"(-- -- -- -- -- -- -- -- -- -- -- stock removed 48"})"),
                {{"| Step | Move |\n|--|--|\n| 1 | 1-2 |\n| 2 | 3-4 |", 1},
                 {"1\u20112\u202f3\u22124", 1},
                 {"Remove\u00a01 and 2, 3-4", 1}});
  expect_scores(*find_game("sudoku"), record_in(R"({"puzzle":"1..4.41..14.4..1"})"),
                {{"1 2 3 4\\n3 4 1 2\\n2 1 4 3\\n4 3 2 1", 1},
                 {"1 2 3 4<br>3 4 1 2<br>2 1 4 3<br>4 3 2 1", 1},
                 {"R1: 1 2 3 4\nR2: 3 4 1 2\nR3: 2 1 4 3\nR4: 4 3 2 1", 1}});
}

TEST(Judge, GivesAGameWithOnlyPositionsItsPromptAndScores) {
  Game bare = *find_game("tiles");
  bare.tasks = nullptr;
  bare.check_answer = nullptr;
  const Record task = task_of(bare, record_in(kTiles), 0);
  const std::string question(task.text("question"));
  EXPECT_THAT(question, testing::AllOf(HasSubstr("8-puzzle"), HasSubstr(R"("R", "D")")));
  expect_scores(bare, record_in(kTiles),
                {{"R R D D", 1},
                 {"I think so.\n```\nR\nR\nD\nD\n```\nEnjoy!", 1},
                 {"My answer is R R D D. Good luck.", 1},
                 {"\\boxed{R R D D}", 1},
                 {"A: R R D D\n\nB: D D R R", 0},
                 {"R R D", 0},
                 {question, 0}});
}

TEST(Judge, TakesAnySudokuSolutionAndSetsWrongCellsAgainstRightOnes) {
  expect_scores(*find_game("sudoku"),
                record_in(R"({"puzzle":"12343412........","solution":"1234341221434321"})"),
                {{"1234341243212143", 1},
                 {"1 2 3 4\n3 4 1 2\n2 1 4 3\n_ _ _ _", 0.25},
                 {"Given: 12343412........\nI get: 1234341221434322", 0.375},
                 {"1234341211111111", 0},
                 {"12343412........", 0},
                 {"4321214321434321", 0},
                 {"1234341221434322\n1234341221434323", 0}});
}

TEST(Judge, RandomSudokuFillsEarnNothing) {
  const Shell shell;
  const Record puzzle =
      record_in(shell.output("puzzlelab generate sudoku --seed 1 --format jsonl"));
  Random random(1);
  for (int fill = 0; fill < 200; ++fill) {
    std::string cells(puzzle.text("puzzle"));
    for (char& cell : cells) cell = cell == '.' ? static_cast<char>('1' + random.below(9)) : cell;
    EXPECT_EQ(judge(*find_game("sudoku"), puzzle, cells).score, 0) << cells;
  }
}

TEST(Judge, CreditsCardsAndPairs) {
  const Shell shell;
  for (const char* game : {"freecell", "montecarlo"}) {
    const Record puzzle =
        record_in(shell.output(fmt::format("puzzlelab solve {} --deals 1 --format jsonl", game)));
    const std::string_view win = puzzle.text("solution");
    const double score = judge(*find_game(game), puzzle, win.substr(0, win.rfind(' '))).score;
    EXPECT_NEAR(score, 0.5 - (game[0] == 'f' ? 1 : 2) / 104.0, 1e-4) << game;
  }
}

TEST(Prompt, SpellsOutEachConstraintOfAVariantAndJudgesByThem) {
  const Game& sudoku = *find_game("sudoku");
  const Record puzzle = record_in(
      R"({"puzzle":"12343412........","solution":"1234341221434321",)"
      R"("constraints":".Shape~4x4.Cage~3~R3C1~R3C2.Thermo~R4C4~R4C3.Or.Arrow~R4C1~R3C4~R3C2.Given~R3C1_1_3.End"})");
  EXPECT_THAT(
      std::string(task_of(sudoku, puzzle, 0).text("question")),
      testing::AllOf(
          HasSubstr("\n- Cage r3c1 r3c2: the digits differ, and sum to 3."),
          HasSubstr("\n- Thermometer r4c4 r4c3: the digits rise"),
          HasSubstr(
              "one of these holds:\n  - Arrow: r3c4 + r3c2 = r4c1.\n  - r3c1 holds one of: 1 3.")));
  expect_scores(sudoku, puzzle, {{"1234341221434321", 1}, {"1234341243212143", 0}});
}

TEST(Accuracy, PassAtKIsTheShareOfSubsetsWithAValidSample) {
  constexpr unsigned kSamples = 6;
  for (unsigned valid = 0; valid <= kSamples; ++valid) {
    Accuracy accuracy;
    accuracy.add_task(kSamples, valid);
    accuracy.add_task(0, 0);
    EXPECT_THAT(accuracy.usual_ks(), testing::ElementsAre(1, 2, 4, 6));
    for (const std::uint64_t k : accuracy.usual_ks()) {
      double subsets = 0;
      double passing = 0;
      for (unsigned subset = 0; subset < 1U << kSamples; ++subset) {
        if (std::cmp_not_equal(std::popcount(subset), k)) continue;
        ++subsets;
        passing += (subset & ((1U << valid) - 1)) != 0 ? 1 : 0;
      }
      EXPECT_NEAR(accuracy.passed(k), passing / subsets, 1e-12);
    }
  }
}

class Prompted : public testing::Test, protected Shell {
 protected:
  void SetUp() override {
    write("in.jsonl", R"({"game":"tiles","id":"a","puzzle":"1 2/0 3"}
{"game":"tiles","id":"b","puzzle":"1 0/3 2"}
{"game":"tiles","id":"c","puzzle":"0 2/1 3"}
)");
    output("puzzlelab export tiles in.jsonl --as prompts --out tasks.jsonl");
  }
  Ran score(std::string_view replies, std::string_view more = "") {
    write("replies", replies);
    return run(fmt::format("puzzlelab verify tasks.jsonl --answers replies {}", more));
  }
};

TEST_F(Prompted, SamplesComeAsRecordsListsOrLines) {
  for (const char* replies :
       {"a: R\nb: U\na: L\nb: U\n", "id,reply\na,R\nb,U\na,L\nb,U\n",
        "{\"id\":\"b\",\"responses\":[\"U\",null]}\n{\"id\":\"a\",\"completions\":[\"R\",\"L\"]}",
        "{\"responses\":[\"R\",\"L\"]}\n{\"responses\":[\"U\",\"U\"]}"}) {
    const Ran ran = score(replies);
    EXPECT_THAT(ran.out, HasSubstr("a#1  valid")) << replies;
    EXPECT_THAT(ran.err, HasSubstr("Of 3 puzzles: pass@1 16.67 %, pass@2 33.33 %")) << replies;
  }
  EXPECT_THAT(score(R"({"id":"a","responses":[["R"]]})").err, HasSubstr("replies:1: the samples"));
}

TEST_F(Prompted, ATasksOwnAnswerIsNeverTakenForAReply) {
  for (const char* reply : {R"("U")", R"("")", "null"}) {
    const auto line =
        fmt::format(R"({{"id":"a","question":"?","answer":"R","response":{}}})", reply);
    EXPECT_THAT(score(line).out, testing::StartsWith("a  wrong")) << reply;
  }
  EXPECT_EQ(score(read("tasks.jsonl")).status, 0);
  EXPECT_THAT(score(R"({"id":"a","prompt":"?","answer":"R","completion":"U"})").out,
              testing::StartsWith("a  wrong"));
  const Ran ran = score(output(R"(sed 's/^{/{"generated":"U",/' tasks.jsonl)"));
  EXPECT_THAT(ran.out + ran.err, HasSubstr("has 'generated' but no reply"));
  EXPECT_THAT(ran.out, testing::Not(HasSubstr("  valid")));
  EXPECT_NE(ran.status, 0);
}

TEST_F(Prompted, PuzzlesWithNoWinOrNothingToDoMakeNoTask) {
  const Ran ran = run("puzzlelab export tiles --as prompts", "2 1/3 0\n1 2/3 0\n1 2/0 3\n");
  EXPECT_EQ(ran.status, 2);
  EXPECT_EQ(lines_of(ran.out).size(), 1);
  EXPECT_THAT(ran.err, testing::AllOf(HasSubstr("cannot be won"), HasSubstr("solved already")));
  EXPECT_THAT(output("puzzlelab export tiles --as prompts --size 2x2 --count 60 --seed 1"),
              testing::Not(HasSubstr(R"("answer":"")")));
  EXPECT_THAT(run("puzzlelab export tiles in.jsonl --as prompts --count 2").err,
              HasSubstr("for new puzzles"));
}

TEST_F(Prompted, ReportGivesAccuracyByGradeWithIntervalsOverPuzzles) {
  output(
      "puzzlelab export tiles --as prompts --grade easy,hard --count 10 --seed 1 --out tasks.jsonl "
      "--force");
  std::string replies;
  for (const auto& line : lines_of(read("tasks.jsonl"))) {
    const Record task = record_in(line);
    const bool is_easy = record_in(task.text("metadata")).text("grade") == "easy";
    for (int sample = 0; sample < 3; ++sample)
      replies += fmt::format("{}: {}\n", task.text("id"), is_easy ? task.text("answer") : "no");
  }
  for (const std::string file : {"scores.jsonl", "scores.csv"}) {
    score(replies, "--out " + file);
    // 0.025 to the power 1/5, for five puzzles and not fifteen answers.
    EXPECT_THAT(
        output("puzzlelab report --format json " + file),
        HasSubstr(
            R"("easy":{"puzzles":5,"unanswered":0,"answers":15,"accuracy":1,"interval":[0.4781762499,1])"));
    EXPECT_THAT(output("puzzlelab report " + file),
                HasSubstr("30 answers to 10 boards of sliding tiles"));
  }
}

}  // namespace
}  // namespace puzzlelab::test

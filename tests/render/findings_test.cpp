// Reports open with what they found, and their plots have the axes of what they show.

#include <gmock/gmock.h>

#include "analysis/statistics/inference.hpp"
#include "render/plot/canvas.hpp"
#include "render/plot/plot.hpp"
#include "tests/support/shell.hpp"

namespace puzzlelab::render {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;

class Finding : public testing::Test, protected test::Shell {
 protected:
  // With its lines joined.
  std::string flat(const std::string& command) { return output(command + " | tr '\\n' ' '"); }
};

TEST_F(Finding, ReportNamesGameSampleAndInterval) {
  EXPECT_THAT(
      flat("puzzlelab solve montecarlo --deals 1-20 --format jsonl | puzzlelab report"),
      HasSubstr(
          "=  This report covers 20 deals of Monte Carlo (rule free). 17 of them, or 85.00 %, "
          "can be won. If they are a random sample, the share among all such deals is 62.10 % to "
          "96.80 %"));
  EXPECT_THAT(
      flat("puzzlelab solve montecarlo --deals 1-9 --player random --format jsonl | "
           "puzzlelab report"),
      ContainsRegex("The random player wins .* The random player is one who makes any legal move"));
}

TEST_F(Finding, RestartsGivesOneCostWithoutRestartsWhereRunsAreUnfinished) {
  const std::string text =
      flat("puzzlelab restarts montecarlo --deals 1-9 --runs 18 --max-nodes 300");
  ASSERT_THAT(text, HasSubstr("runs had no win"));
  const std::size_t start = text.find("mean cost of ") + 13;
  const std::string cost = text.substr(start, text.find(' ', start) - start);
  EXPECT_THAT(text, HasSubstr("against " + cost + " measured with no restarts"));
  EXPECT_THAT(text, ContainsRegex("backtrack +[0-9.]+ % +" + cost + " "));
  EXPECT_THAT(text, HasSubstr("In `backtrack`, an attempt steps back"));
}

TEST_F(Finding, ComparisonSaysWhichWayARatioGoesAndExplainsItsRuns) {
  const std::string text = flat(
      "puzzlelab compare tiles --run a='--algorithm astar --heuristic manhattan' --run "
      "b='--algorithm bfs' <<<'4 1 3/7 2 6/0 5 8'");
  EXPECT_THAT(
      text, ContainsRegex("baseline is `a`, and `b` was typically .* run b +breadth-first search"));
  EXPECT_THAT(text, ContainsRegex("with [1-9][0-9.]*x more nodes"));
}

TEST(Inference, StudentsMarginsAreThePublishedOnes) {
  EXPECT_NEAR(student_margin(2), 12.706, 1e-3);
  EXPECT_NEAR(student_margin(11), 2.228, 1e-3);
  EXPECT_NEAR(student_margin(1'000'000), 1.960, 1e-3);
}

TEST(Ruler, CountsHaveWholeTicksAndSharesEndAtAll) {
  const auto labels = [](Axis::Scale scale, const std::vector<double>& values) {
    const Ruler ruler({"", scale, true}, values);
    std::vector<std::string> all;
    for (const Ruler::Tick& tick : ruler.ticks()) all.push_back(tick.label);
    return all;
  };
  EXPECT_THAT(labels(Axis::Scale::log_whole, {0, 1, 900}), ElementsAre("1", "10", "100", "1k"));
  EXPECT_THAT(labels(Axis::Scale::whole, {1}), ElementsAre("0", "1"));
  EXPECT_THAT(labels(Axis::Scale::log_percent, {1}), ElementsAre("10%", "20%", "50%", "100%"));
}

}  // namespace
}  // namespace puzzlelab::render

// Each verb through the library and through the program.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>

#include "api/puzzlelab.hpp"
#include "tests/support/shell.hpp"

namespace puzzlelab::test {
namespace {

using testing::HasSubstr;
using verbs::Request;

class BothWays : public testing::Test, protected Shell {
 protected:
  static std::string lines(const verbs::Result& result) {
    std::string text;
    for (const Row& row : result.rows) text += row.json() + "\n";
    return text;
  }

  // A graded set with a field of the user's own, and a repeat.
  std::string made(const std::string& game) const {
    output(
        fmt::format("puzzlelab generate {} {} --count 3 --seed 4 --grade easy --format jsonl | sed "
                    "'s/}}$/,\"mine\":7}}/;2p' > {}.jsonl",
                    game, game == "tiles" ? "--size 3x3" : "", game));
    return path(game + ".jsonl");
  }
};

TEST_F(BothWays, RecordsAreTheSame) {
  for (const std::string game : {"sudoku", "tiles", "freecell", "montecarlo"}) {
    const std::string file = made(game);
    std::vector<Row> rows;
    read_records(file, [&](const Row& row) { rows.push_back(row); });
    const std::string text = read_file(file);
    using Verb = verbs::Result (*)(const Request&);
    for (const auto& [name, verb] : std::map<std::string, Verb>{{"solve", verbs::solve},
                                                                {"rate", verbs::rate},
                                                                {"verify", verbs::verify},
                                                                {"dedupe", verbs::dedupe}}) {
      const std::string expected =
          output(fmt::format("puzzlelab {} {} {} --format jsonl", name, game, file));
      EXPECT_EQ(lines(verb({.game = game, .files = {file}})), expected) << name;
      EXPECT_EQ(lines(verb({.game = game, .rows = rows})), expected) << name;
      EXPECT_EQ(verb({.game = game, .settings = {{"format", "jsonl"}}, .text = text}).text,
                expected)
          << name;
    }
    EXPECT_EQ(rate(game, rows).at(0).text("mine"), "7");
    EXPECT_EQ(solve(game, parse(game, text)).at(3).text("filter"), "grade easy");
  }
  EXPECT_EQ(
      lines(verbs::generate(
          {"freecell", {{"count", "3"}, {"seed", "2"}, {"fields", "id,canonical"}}})),
      output(
          "puzzlelab generate freecell --count 3 --seed 2 --fields id,canonical --format jsonl"));
}

TEST_F(BothWays, ReportsAreTheSame) {
  const std::string file = made("tiles");
  const Settings json{{"format", "json"}};
  EXPECT_EQ(verbs::report({.settings = json, .files = {file}}).text,
            output("puzzlelab report --format json " + file));
  EXPECT_THAT(verbs::report({.rows = generate("freecell", 3, 1)}).text,
              HasSubstr("FreeCell, cells 4"));
  EXPECT_EQ(verbs::schema({"sudoku", json}).text, output("puzzlelab schema sudoku --format json"));
  EXPECT_EQ(verbs::graph({"tiles", {{"size", "2x2"}}}).text,
            output("puzzlelab graph tiles --size 2x2"));
  EXPECT_EQ(verbs::restarts({"sudoku", {{"attempts", "50"}, {"size", "4"}}}).text,
            output("puzzlelab restarts sudoku --attempts 50 --size 4"));
  EXPECT_EQ(verbs::export_as({"sudoku", {{"as", "sheet"}, {"seed", "1"}}}).text,
            output("puzzlelab export sudoku --as sheet --seed 1"));
  EXPECT_EQ(verbs::tables("check", {}).status, run("puzzlelab tables check").status);
  EXPECT_THAT(verbs::submit({.settings = {{"shards", "2"},
                                          {"out", path("a.csv")},
                                          {"dry-run", "true"},
                                          {"array-limit", "9"}}},
                            "solve", {"freecell", {{"deals", "1-9"}}})
                  .text,
              HasSubstr("exec puzzlelab solve freecell --deals 1-9"));

  const verbs::Result compared = verbs::compare(
      {.game = "tiles", .files = {file}, .runs = {{"a", {{"algorithm", "astar"}}}, {"b", {}}}});
  write("ours.jsonl", lines(compared));
  output(
      "puzzlelab compare tiles tiles.jsonl --run a='--algorithm astar' --run b= --records "
      "theirs.jsonl");
  const std::string timeless = R"(sed -E 's/"seconds":[0-9.]+//g' )";
  EXPECT_EQ(output(timeless + "ours.jsonl"), output(timeless + "theirs.jsonl"));
  EXPECT_EQ(compared.rows.size(), 8);
}

TEST_F(BothWays, FilesAndManifestsAreTheSame) {
  const std::string file = made("sudoku");
  verbs::split({.settings = {{"augment", "2"}, {"out-dir", path("ours")}}, .files = {file}});
  for (const std::string shard : {"0", "1"}) {
    verbs::solve(
        {"freecell", {{"deals", "1-9"}, {"shard", shard + "/2"}, {"out", path(shard + ".csv")}}});
  }
  verbs::merge(
      {.settings = {{"out", path("ours/a.csv")}}, .files = {path("0.csv"), path("1.csv")}});
  output("puzzlelab split --augment 2 --out-dir theirs " + file +
         " && puzzlelab solve freecell --deals 1-9 --out theirs/a.csv && diff -r ours theirs");
}

TEST_F(BothWays, AJobStreamsIsCancelledAndResumes) {
  std::atomic<bool> cancel = false;
  std::uint64_t streamed = 0;
  const verbs::Result endless =
      verbs::generate({.game = "sudoku",
                       .settings = {{"count", "1e12"}, {"seed", "1"}},
                       .on_row =
                           [&](const Row& row) {
                             EXPECT_EQ(row.text("id"), std::to_string(++streamed));
                             cancel = true;
                           },
                       .cancel = &cancel});
  EXPECT_EQ(endless.status, 130);
  EXPECT_EQ(endless.counts.at("solved"), streamed);
  EXPECT_TRUE(endless.rows.empty());

  cancel = false;
  Request job{
      .game = "montecarlo",
      .settings = {{"deals", "1-8000000000"}, {"out", path("a.jsonl")}, {"resume", "true"}},
      .on_progress = [&](std::uint64_t done, std::uint64_t) { cancel = cancel || done > 1000; },
      .cancel = &cancel};
  const std::uint64_t first = verbs::solve(job).counts.at("solved");
  cancel = false;
  const verbs::Result second = verbs::solve(job);
  EXPECT_GT(second.counts.at("solved"), first);
  EXPECT_THAT(second.notes, testing::Contains(HasSubstr("Resuming after")));
  output("puzzlelab solve montecarlo --deals 1-$(wc -l < a.jsonl) --format jsonl | cmp - a.jsonl");
}

}  // namespace

}  // namespace puzzlelab::test

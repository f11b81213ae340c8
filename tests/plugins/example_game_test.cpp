// examples/lights_out joins by one line, and gets the verbs with no other edit.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/shell.hpp"

namespace puzzlelab::test {
namespace {

using testing::HasSubstr;

class ExampleGame : public testing::Test, protected Shell {
 protected:
  static std::string with_it(std::string_view commands) {
    return fmt::format("PATH=$(dirname \"$(command -v puzzlelab)\")/with-example:$PATH; set -e\n{}",
                       commands);
  }
};

TEST_F(ExampleGame, IsSmall) {
  EXPECT_LT(lines_of(read_file(source_path("examples/lights_out/game.cpp"))).size(), 250);
}

TEST_F(ExampleGame, SolvesGeneratesVerifiesAndReports) {
  EXPECT_THAT(output(with_it("puzzlelab --version; puzzlelab --help; puzzlelab --print man")),
              HasSubstr("lightsout"));
  EXPECT_EQ(output(with_it("puzzlelab solve lightsout --fields solution,length"),
                   "**../*.../..../....\n"),
            "a1\t1\n");
  EXPECT_THAT(output(with_it(R"(puzzlelab generate lightsout --count 4 --seed 1 --out a.csv
      echo '*.../..../..../....' | puzzlelab solve lightsout --out b.jsonl
      puzzlelab verify --deep a.csv b.jsonl 2>&1; puzzlelab report b.jsonl)")),
              testing::AllOf(HasSubstr(": 5 confirmed"), HasSubstr("proved unsolvable")));
  const Ran longer = run(
      with_it("puzzlelab verify --deep"),
      R"({"game":"lightsout","puzzle":"**../*.../..../....","status":"solved","solution":"a1 b2 b2","optimal":true})");
  EXPECT_EQ(longer.status, 1);
  EXPECT_THAT(longer.out, HasSubstr("it can be won in 1 move"));
}

TEST_F(ExampleGame, IsShardedAndResumed) {
  output(with_it(R"sh(job="puzzlelab generate lightsout --count 600 --seed 2"
      $job --out whole.jsonl
      $job --shard 0/2 --out 0.jsonl; $job --shard 1/2 --out 1.jsonl
      puzzlelab merge 0.jsonl 1.jsonl --out merged.jsonl; cmp whole.jsonl merged.jsonl
      if (ulimit -f 30; $job --out cut.jsonl); then exit 1; fi
      $job --out cut.jsonl --resume; cmp whole.jsonl cut.jsonl)sh"));
}

TEST_F(ExampleGame, IsPlayedByLines) {
  const std::string said = output(with_it("puzzlelab play lightsout --seed 1"),
                                  "z9\na1\nundo\nhint\nsave\nload\nsolve\n");
  for (const char* words :
       {"Refused: 'z9' is not a cell", "Hint: ", "Loaded lightsout.save", "You won"}) {
    EXPECT_THAT(said, HasSubstr(words));
  }
}

TEST_F(ExampleGame, WhatItLacksIsRefusedInASentence) {
  for (const char* verb : {"rate", "restarts", "graph", "dedupe", "split", "tables build"}) {
    const Ran ran = run(with_it(fmt::format("puzzlelab {} lightsout", verb)));
    EXPECT_EQ(ran.status, 2) << verb;
    EXPECT_THAT(ran.err, HasSubstr("does not apply to lightsout"));
  }
  EXPECT_THAT(run(with_it("puzzlelab export lightsout --as npy")).err,
              HasSubstr("lightsout has no npy form"));
}

}  // namespace

}  // namespace puzzlelab::test

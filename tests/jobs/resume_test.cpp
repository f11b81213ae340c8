// Output that is cut short, and carried on.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "datasets/manifests/manifest.hpp"
#include "tests/support/shell.hpp"

namespace puzzlelab::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

// `await FILE N` returns once the file's manifest counts N records or more. `fed COMMAND...` starts
// a job whose input is what the script writes to descriptor 3, so it cannot end too early.
constexpr std::string_view kTools = R"sh(
await() {
  for _ in $(seq 6000); do
    count=$(sed -n 's/^  "records": \([0-9]*\),/\1/p' "$1.manifest.json" 2>/dev/null || true)
    (( ${count:-0} >= $2 )) && return
    sleep 0.02
  done
  exit 99
}
fed() { rm -f feed; mkfifo feed; "$@" <feed & exec 3>feed; }
)sh";

class Resume : public testing::Test, protected Shell {
 protected:
  Ran script(const std::string& commands) const { return run(std::string(kTools) + commands); }
  Manifest manifest(const std::string& name) const { return read_manifest(path(name)).value(); }

  // The command must be refused, and leave every file as it was.
  void expect_refusal(const std::string& command, const std::string& message,
                      int status = 2) const {
    const std::string snapshot = "find . -type f | sort | xargs cksum";
    const std::string before = output(snapshot);
    const Ran ran = run(command);
    EXPECT_EQ(ran.status, status) << command << ran;
    EXPECT_THAT(ran.err, HasSubstr(message)) << command;
    EXPECT_EQ(output(snapshot), before) << command;
  }

  const std::string play_ = "puzzlelab solve montecarlo --player greedy ";
};

class ResumeEachKind : public Resume, public testing::WithParamInterface<std::string> {};

INSTANTIATE_TEST_SUITE_P(, ResumeEachKind, testing::Values("jsonl", "csv.gz", "jsonl.zst", "txt"),
                         [](const auto& test) { return std::to_string(test.index); });

// The second kill comes after an archive's first frame is full, and the first before.
TEST_P(ResumeEachKind, KillsAndSignalsChangeNoByte) {
  const Ran ran = script(fmt::format(R"sh(set -e
    {0} --deals 1-5000 --fields puzzle > deals
    {0} --out whole.{1} < deals
    for step in KILL:700 TERM:1000 KILL:4500 INT:4800; do
      fed {0} --out part.{1} --resume
      head -n ${{step#*:}} deals >&3
      await part.{1} ${{step#*:}}
      kill -${{step%:*}} $!
      wait $! || echo $?
      [[ $step != KILL* ]] || printf 'half a rec' >> part.{1}
    done
    {0} --out part.{1} --resume --threads 3 < deals
    cmp part.{1} whole.{1}
    cmp part.{1}.manifest.json whole.{1}.manifest.json)sh",
                                     play_, GetParam()));
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_EQ(ran.out, "137\n130\n137\n130\n");
  for (const char* count : {"700", "1,000", "4,500", "4,800"}) {
    EXPECT_THAT(ran.err, HasSubstr(fmt::format("Resuming after {} records", count)));
  }
}

TEST_P(ResumeEachKind, AFullDiskLeavesWholeRecordsToCarryOnFrom) {
  const std::string job = play_ + "--deals 1-9000 --out ";
  const std::string unpack = GetParam().ends_with("zst") ? "zstd -dc " : "gzip -dcf ";
  output(job + "whole." + GetParam());
  const std::size_t kilobytes = read("whole." + GetParam()).size() / 1024 * 9 / 10;
  const Ran ran = run(fmt::format("ulimit -f {}; {}part.{}", kilobytes, job, GetParam()));
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, HasSubstr("cannot write part."));
  const std::string kept = output(unpack + "part." + GetParam());
  EXPECT_TRUE(kept.ends_with('\n'));
  EXPECT_TRUE(output(unpack + "whole." + GetParam()).starts_with(kept));
  output(job + "part." + GetParam() + " --resume");
  EXPECT_TRUE(read("part." + GetParam()) == read("whole." + GetParam()));
}

TEST_F(Resume, AGeneratorKeepsItsPickedSeedAndCtrlCLeavesAWholeArchive) {
  const Ran ran = script(R"sh(
    for _ in 1 2; do
      puzzlelab generate montecarlo --count 1e9 --threads 1 --out a.jsonl.zst --resume &
      await a.jsonl.zst $((${done:-0} + 1)); kill -INT $!; wait $!
      done=$(zstd -dc a.jsonl.zst | wc -l)
    done)sh");
  EXPECT_THAT(ran.err, HasSubstr("Resuming after"));
  const Manifest found = manifest("a.jsonl.zst");
  EXPECT_FALSE(found.complete);
  EXPECT_TRUE(
      output("zstd -dc a.jsonl.zst") ==
      output(fmt::format("puzzlelab generate montecarlo --format jsonl --seed {} --count {}",
                         found.seed.value(), found.tally.total())));
  expect_refusal("puzzlelab verify --max-nodes 1 a.jsonl.zst", "the job is unfinished", 1);
}

TEST_F(Resume, NamesWhatWouldChangeTheRecords) {
  const std::string job = "puzzlelab generate montecarlo --out a.csv --resume ";
  output(job + "--count 1000 --seed 5");
  EXPECT_THAT(run(job + "--count 1k --rule FREE --threads 1 --total-memory 1G").err,
              HasSubstr("a.csv is complete"));
  expect_refusal(job + "--count 1000 --seed 6", "--seed is 5, not 6");
  expect_refusal(job + "--count 999", "--count is 1000, not 999");
  expect_refusal(job + "--count 1000 --rule stuck", "--rule is free, not stuck");
  expect_refusal(job + "--count 1000 --max-nodes 7", "--max-nodes is ");
  expect_refusal(job + "--count 1000 --stats", "--stats is absent");
  expect_refusal(job + "--count 1000 --shard 0/2", "--shard is 0/1, not 0/2");
  expect_refusal(job + "--count 1000 --force", "give one of them");
  expect_refusal(job + "--count 1000 --generator-version 99", "needs a newer puzzlelab");
  expect_refusal("puzzlelab generate freecell --out a.csv --resume", "is generate montecarlo, not");
  expect_refusal("puzzlelab generate freecell --resume", "--resume needs --out");
  output(R"(sed -i 's/"generator_version": [0-9]*/"generator_version": 77/' a.csv.manifest.json)");
  expect_refusal(job + "--count 1000", "the generator version is 77");
}

TEST_F(Resume, KeepsTheGeneratorVersionOfItsJob) {
  const std::string job =
      "puzzlelab generate sudoku --rating 9.5-10.5 --max-nodes 1000 --seed 1 --out a.csv --resume";
  ASSERT_EQ(run(job + " --generator-version 1").status, 3);
  EXPECT_THAT(run(job).err, HasSubstr("a.csv is complete"));
  expect_refusal(job + " --generator-version 2", "the generator version is 1, not 2");
}

TEST_F(Resume, RefusesChangedInputButNotMovedInput) {
  output(play_ + "--deals 1-20 --fields puzzle > deals; tac deals > other; cp deals moved");
  output(play_ + "deals --out a.jsonl && tac moved > deals");
  output(play_ + "moved --out a.jsonl --resume");
  expect_refusal(play_ + "deals --out a.jsonl --resume", "the input deals has changed");

  script("fed " + play_ + "--out b.jsonl; head -9 moved >&3; await b.jsonl 9; kill $!; wait");
  const std::string piped = " | " + play_ + "--out b.jsonl --resume";
  expect_refusal("cat other" + piped, "the input has changed");
  expect_refusal("head -5 moved" + piped, "the input has changed");
  output("cat moved" + piped);
  output("cat moved" + piped);
  expect_refusal("cat moved other" + piped, "the input has changed");
  EXPECT_EQ(read("b.jsonl"), read("a.jsonl"));
}

// Such an input's checksum is made while the job runs.
TEST_F(Resume, ALargeInputIsKnownByItsStampUntilItIsSummed) {
  const std::string job = "puzzlelab solve sudoku in --fields solution --resume --out ";
  output(
      "puzzlelab generate sudoku --count 100 --seed 1 --fields puzzle > few;"
      "seq 50000 | sed 's/.*/# " +
      std::string(90, '-') + "/' | cat few - few > in");
  output(job + "whole.txt");
  EXPECT_EQ(manifest("whole.txt").inputs.at(0).checksum, note_input(path("in")).checksum);

  // The full disk ends the job before its first checkpoint, on all but a very slow machine.
  EXPECT_EQ(run("ulimit -f 4; " + job + "part.txt").status, 1);
  output("cp -p in kept; sed -i '$s/[1-9]/./' in");
  expect_refusal(job + "part.txt", "the input in has changed");
  expect_refusal(job + "whole.txt", "the input in has changed");
  output("mv kept in; " + job + "part.txt");
  output("cmp part.txt whole.txt && cmp part.txt.manifest.json whole.txt.manifest.json");
}

TEST_F(Resume, CheckpointsAndSignalsDoNotWaitForAnInputsChecksum) {
  // No machine reads the hole at the end in the time of this test.
  const Ran ran = script(R"sh(
    puzzlelab generate sudoku --count 3 --seed 1 --fields puzzle > in; truncate -s 4T in || exit 77
    puzzlelab solve sudoku in --out a.jsonl &
    end=$((SECONDS + 60)); until [[ -s a.jsonl ]] || ((SECONDS > end)); do sleep 0.02; done
    kill $!; wait $!)sh");
  if (ran.status == 77) GTEST_SKIP() << "the file system has no large sparse files";
  EXPECT_EQ(ran.status, 130) << ran;
  EXPECT_TRUE(manifest("a.jsonl").has_pending_input());
  EXPECT_FALSE(manifest("a.jsonl").complete);
  EXPECT_EQ(manifest("a.jsonl").tally.total(), 3U);
}

TEST_F(Resume, DamageGetsAClearErrorAndChangesNoFile) {
  const std::string job = play_ + "--out a.jsonl.zst --resume ";
  output(play_ + "--deals 1-4000 --fields puzzle > deals");
  script("fed " + job + "; cat deals >&3; await a.jsonl.zst 4000; kill -9 $!; wait");
  output("mkdir good; cp a.* good");
  const std::pair<const char*, const char*> cases[] = {
      {"truncate -s -100 a.jsonl.zst", "the zstd archive is cut off"},
      {"truncate -s 200 a.*json", "a.jsonl.zst.manifest.json: the manifest is damaged"},
      {": > a.jsonl.zst.manifest.json", "the manifest is damaged"},
      {R"(sed -i 's/"format_version": 1/"format_version": 2/' a.*json)", "format version 2"},
      {R"(sed -i 's/"records": 4000/"records": 4001/' a.*json)", "counts do not add up"},
      {R"(sed -i 's/"complete": false/"complete": true/' a.*json)", "the manifest is damaged"},
      {R"(sed -i '/"tail"/s/KD/QD/' a.*json)", "the checksum differs"},
      {"rm a.*json", "it has no manifest"}};
  for (const auto& [damage, message] : cases) {
    output(std::string("cp good/* .; ") + damage);
    expect_refusal(job + "< deals", message);
  }
}

TEST_F(Resume, TwoJobsCannotWriteOneFile) {
  const Ran ran = script(fmt::format(R"sh(
    fed {0} --out a.jsonl
    {0} --deals 1 --fields puzzle >&3
    await a.jsonl 1
    ln -s a.jsonl link.jsonl
    for way in "a.jsonl --force" "a.jsonl --resume" "link.jsonl --force"; do
      {0} --deals 2 --out $way 2>&1 | grep -c "another job is writing"
    done
    exec 3>&-; wait $!)sh",
                                     play_));
  EXPECT_EQ(ran.out, "1\n1\n1\n") << ran;
  EXPECT_EQ(run("puzzlelab verify a.jsonl").status, 0);
}

TEST_F(Resume, EarlierOutputOutlivesAJobThatFailsToStart) {
  output(play_ + "--deals 1-3 --out a.jsonl; ln a.jsonl same.jsonl; : > empty; echo quiet > c.txt");
  expect_refusal(play_ + "--deals 1 --out a.jsonl", "add --resume");
  expect_refusal(play_ + "--deals 0 --out a.jsonl --force", "--deals");
  expect_refusal(play_ + "--deals 1 --fields nothing --out a.jsonl --force", "--fields");
  expect_refusal(play_ + "--deals 1 --fields nothing --out new.jsonl", "--fields");
  expect_refusal(play_ + "absent --out a.jsonl --force", "absent");
  expect_refusal(play_ + "empty --out a.jsonl --force", "empty");
  expect_refusal(play_ + "--deals 1 --out nowhere/a.jsonl", "cannot write nowhere/a.jsonl", 1);
  for (const char* way :
       {"a.jsonl --out same.jsonl", "--out a.jsonl < a.jsonl", "a.jsonl >> a.jsonl",
        "--retry a.jsonl --out a.jsonl", "--deals 1 --config c.txt --out c.txt"}) {
    expect_refusal(play_ + "--force " + way, "would overwrite the input");
  }
}

TEST_F(Resume, StreamsEndAsTheyShould) {
  const Ran closed = run(play_ + "--deals 1-1000000000 | head -n 1");
  EXPECT_EQ(closed.status, 0);
  EXPECT_EQ(closed.err, "");
  EXPECT_THAT(closed.out, StartsWith("1 "));
  for (const char* way : {"> /dev/full", "--out /dev/full"}) {
    const Ran full = run(play_ + "--deals 1-3 " + way);
    EXPECT_EQ(full.status, 1);
    EXPECT_THAT(full.err, HasSubstr("No space left on device"));
  }
  EXPECT_EQ(output(play_ + "--deals 1-3 --out /dev/fd/5 5> file; cat file; ls"),
            output(play_ + "--deals 1-3") + "file\n");
}

TEST_F(Resume, RetrySearchesOnlyTheUnknownAndTheStatusIsTheWholeJobs) {
  const std::string job = "puzzlelab solve montecarlo --deals 1-60 ";
  for (const std::string ending : {".jsonl", ".csv"}) {
    output(job + "--out whole" + ending);
    EXPECT_EQ(run(job + "--max-nodes 60 --out first" + ending).status, 3);
    EXPECT_EQ(run(job + "--max-nodes 60 --resume --out first" + ending).status, 3);
    ASSERT_GT(manifest("first" + ending).tally[Outcome::solved], 0);
    output(fmt::format("puzzlelab solve --retry first{0} --out second{0}", ending));
    EXPECT_EQ(read("second" + ending), read("whole" + ending));
    // Nothing decided is searched again, or this budget would lose it.
    output(fmt::format("puzzlelab solve --retry second{} --max-nodes 1 --out kept{}.jsonl", ending,
                       ending));
    EXPECT_EQ(read("kept" + ending + ".jsonl"), read("whole.jsonl"));
  }
  expect_refusal("puzzlelab solve --retry first.csv --cells 2", "not an option of 'solve monte");
}

}  // namespace
}  // namespace puzzlelab::test

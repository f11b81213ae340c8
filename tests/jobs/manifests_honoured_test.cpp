// Every verb reads a file as its manifest says, and writes whole files or none.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/version.hpp"
#include "tests/support/shell.hpp"

namespace puzzlelab::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Honoured : public testing::Test, protected Shell {};

TEST_F(Honoured, RulesThatFieldsLeftOutComeFromTheManifest) {
  output("puzzlelab solve freecell --deals 1 --cells 2 --fields game,id,puzzle,status --out a.csv");
  for (const char* verb : {"solve freecell", "rate freecell", "dedupe"}) {
    EXPECT_EQ(output(fmt::format("puzzlelab {} a.csv --fields cells,status", verb)),
              "2\tunsolvable\n")
        << verb;
  }
  EXPECT_EQ(output("puzzlelab solve --retry a.csv --fields cells"), "2\n");
  EXPECT_THAT(output("puzzlelab split a.csv --parts all=1 --out-dir . && cat all.jsonl"),
              HasSubstr("\"cells\":2"));
  EXPECT_EQ(output("puzzlelab export a.csv --as npy --out-dir x && tail -c 3 x/rules.npy"),
            std::string("\0\2\10", 3));
  // They survive a job that was never told them, and a list of puzzles alone.
  EXPECT_EQ(output("puzzlelab solve freecell a.csv --fields id,puzzle --out b.csv && puzzlelab "
                   "dedupe b.csv --out c.txt && puzzlelab solve freecell c.txt --fields cells"),
            "2\n");
}

TEST_F(Honoured, OfSeveralRulesOnlyOneThatAloneFitsIsTaken) {
  write("in", "1 2/3 0 goal 0 1/2 3\n1 0 2/3 4 5/6 7 8 goal 0 1 2/3 4 5/6 7 8\n");
  EXPECT_EQ(output("puzzlelab solve tiles in --fields id,puzzle --out a.csv && puzzlelab solve "
                   "tiles a.csv --fields goal"),
            "0 1/2 3\n0 1 2/3 4 5/6 7 8\n");
  output(
      "for cells in 2 4; do puzzlelab solve freecell --deals 1 --cells $cells --format jsonl; done "
      "> two.jsonl; puzzlelab solve freecell two.jsonl --fields puzzle,status --out b.csv");
  const Ran ran = run("puzzlelab solve freecell b.csv");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.out, HasSubstr("the job that wrote it had several"));
  EXPECT_EQ(output("puzzlelab solve freecell b.csv --cells 3 --fields cells"), "3\n3\n");
}

TEST_F(Honoured, AnUnfinishedOrCutFileIsNamedUnlessAllowed) {
  output(R"sh(job="puzzlelab generate montecarlo --count 500 --seed 1"
      (ulimit -f 30; $job --out unfinished.jsonl)
      $job --out lines.jsonl; sed -i '4,$d' lines.jsonl
      $job --out row.csv; truncate -s -9 row.csv
      $job --out frames.jsonl.gz; head -3 lines.jsonl | gzip > frames.jsonl.gz
      $job --out edited.jsonl; sed -i 's/,"optimal":false//' edited.jsonl)sh");
  for (const std::string file : {"unfinished.jsonl", "lines.jsonl", "row.csv", "frames.jsonl.gz"}) {
    for (const char* verb : {"solve", "rate --max-nodes 1 --keep solved", "dedupe",
                             "split --force --out-dir d", "export --force --as npy --out-dir d"}) {
      const std::string command = fmt::format("puzzlelab {} montecarlo {}", verb, file);
      const Ran refused = run(command);
      EXPECT_EQ(refused.status, 2) << command;
      EXPECT_THAT(refused.err, HasSubstr(file + ": "));
      EXPECT_EQ(refused.out, "");
      EXPECT_THAT(run(command + " --allow-partial").status, testing::AnyOf(0, 3)) << command;
    }
    EXPECT_EQ(run("puzzlelab verify " + file).status, 1);
    output(fmt::format(
        "puzzlelab verify --allow-partial {0} && puzzlelab report --allow-partial {0}", file));
  }
  EXPECT_EQ(lines_of(output("puzzlelab dedupe row.csv --allow-partial")).size(), 499);
  EXPECT_EQ(lines_of(output("puzzlelab dedupe edited.jsonl")).size(), 500);
}

TEST_F(Honoured, AFailedVerbLeavesEarlierOutputAsItWas) {
  output("puzzlelab generate sudoku --count 300 --seed 1 --out a.jsonl; mkdir d");
  for (const char* verb :
       {"split a.jsonl --out-dir d", "dedupe a.jsonl --out d/b.jsonl",
        "report a.jsonl --out d/r.html", "export sudoku a.jsonl --as page --out d/p.html"}) {
    const std::string failing = fmt::format("ulimit -f 2; puzzlelab {} --force", verb);
    const std::string empty = output("ls -A d");
    EXPECT_EQ(run(failing).status, 1) << verb;
    EXPECT_EQ(output("ls -A d"), empty);
    const std::string whole = output(fmt::format("puzzlelab {} && cksum d/*", verb));
    EXPECT_EQ(run(failing).status, 1) << verb;
    EXPECT_EQ(output("cksum d/*"), whole);
  }
  EXPECT_THAT(run("puzzlelab verify d/train.jsonl d/b.jsonl").err,
              HasSubstr("d/b.jsonl matches its manifest"));
  EXPECT_THAT(read("d/test.jsonl.manifest.json"),
              testing::AllOf(HasSubstr("\"name\": \"a.jsonl\""),
                             HasSubstr("puzzlelab split --format jsonl a.jsonl")));
  EXPECT_EQ(run("sed -i 1d d/train.jsonl; puzzlelab verify d/train.jsonl").status, 1);
  EXPECT_EQ(run("touch f; PUZZLELAB_CACHE=f/x puzzlelab tables build tiles --size 3x3").status, 1);
}

TEST_F(Honoured, TwoFilesWithTheSameIdsKeepTheirGroupsApart) {
  output(
      "for seed in 1 2; do puzzlelab generate sudoku --count 3 --seed $seed --out $seed.jsonl; "
      "done");
  for (const char* input : {"1.jsonl 2.jsonl", "<(cat 1.jsonl 2.jsonl)"}) {
    output(fmt::format("puzzlelab split {} --parts all=1 --augment 2 --out-dir . --force", input));
    EXPECT_EQ(output("grep -o '\"group\":\"[^\"]*' all.jsonl | sort | uniq -c | awk '{print $1}'"),
              "3\n3\n3\n3\n3\n3\n");
  }
  EXPECT_THAT(
      output("puzzlelab export all.jsonl --as npy --layout hrm --out-dir h && cat h/dataset.json"),
      HasSubstr("\"total_groups\": 6,"));
}

TEST_F(Honoured, TheHrmExportKeepsAnInputsRatingAndSource) {
  EXPECT_THAT(
      output(
          R"sh(puzzlelab generate sudoku --seed 1 --fields puzzle | sed 's/^/mine,37,/; 1i source,rating,puzzle' > a.csv
      puzzlelab export sudoku a.csv --as npy --layout hrm --out-dir h; tail -1 h/a.csv)sh"),
      testing::MatchesRegex("mine,[.1-9]{81},[1-9]{81},37\n"));
}

TEST_F(Honoured, KeepWritesTheExceptionsAndCountsAll) {
  const std::string job = "puzzlelab solve montecarlo --deals 1-300 --rule stuck ";

  for (const std::string ending : {".jsonl", ".csv"}) {
    output(
        fmt::format("{0} --keep unsolvable --out kept{1} && {0} --out all{1} && for i in 0 1 2; do "
                    "{0} --keep unsolvable --shard $i/3 --out $i{1}; done && "
                    "puzzlelab merge [012]{1} --out merged{1} && cmp kept{1} merged{1} && cmp "
                    "{{kept,merged}}{1}.manifest.json && puzzlelab verify kept{1}",
                    job, ending));
    EXPECT_EQ(output("puzzlelab solve montecarlo --fields id kept" + ending),
              output(job + "--fields id,status | awk '/unsolvable/ {print $1}'"));
    EXPECT_EQ(output(fmt::format("puzzlelab report kept{} | grep 'can be won'", ending)),
              output(fmt::format("puzzlelab report all{} | grep 'can be won'", ending)));
  }
  // What is made from the exceptions alone is no sample.
  EXPECT_THAT(output("puzzlelab solve montecarlo kept.csv --format jsonl | puzzlelab report"),
              HasSubstr("kept unsolvable"));
  EXPECT_THAT(output("puzzlelab solve freecell --deals 1-5 --keep unsolvable --out none.jsonl && "
                     "puzzlelab verify none.jsonl && puzzlelab report none.jsonl"),
              testing::AllOf(HasSubstr("FreeCell, cells 4"), HasSubstr("100")));
  EXPECT_EQ(run(job + "--keep lost-ones").status, 2);
}

TEST_F(Honoured, KeptRecordsNeverPassForASample) {
  const std::string job = "puzzlelab solve montecarlo --deals 1-40 --keep unknown,unsolvable ";
  EXPECT_THAT(output(job + "--format jsonl | puzzlelab report"), HasSubstr("kept by status"));
  output(job +
         "--out k.jsonl; puzzlelab solve montecarlo k.jsonl --fields id,puzzle,status --out a.csv;"
         "puzzlelab dedupe k.jsonl --fields game,puzzle,rule,status --out b.csv;"
         "puzzlelab solve montecarlo k.jsonl --out c.jsonl; rm k.*; puzzlelab verify c.jsonl");
  for (const std::string file : {"a.csv", "b.csv"})
    EXPECT_THAT(output("puzzlelab report " + file), HasSubstr("kept unsolvable or unknown"));
  EXPECT_THAT(run(job + "--fields id --out d.csv; puzzlelab report d.csv").out,
              Not(HasSubstr("can be won")));
}

TEST_F(Honoured, AFileThatKeptNothingGivesEmptyOutput) {
  output("puzzlelab solve freecell --deals 1-5 --keep unknown --out e.csv");
  for (const std::string verb : {"solve --retry", "dedupe"}) {
    EXPECT_EQ(output("echo old > o.jsonl; puzzlelab " + verb +
                     " e.csv --force --out o.jsonl && puzzlelab verify o.jsonl && cat o.jsonl"),
              "");
  }
}

TEST_F(Honoured, TheManifestIsFoundThroughLinksPackingAndPatterns) {
  output("puzzlelab solve freecell --deals 1 --cells 2 --fields id,puzzle --out a.csv");
  EXPECT_EQ(output("puzzlelab solve freecell a.* --fields cells"), "2\n");
  EXPECT_EQ(output("ln -s a.csv b.csv; puzzlelab solve freecell b.csv --fields cells"), "2\n");
  EXPECT_EQ(output("gzip a.csv; puzzlelab solve freecell a.csv.gz --fields cells"), "2\n");
  EXPECT_EQ(output("puzzlelab solve freecell --deals 40000 --numbering pysol --fields id --out "
                   "n.txt; puzzlelab solve freecell n.txt --fields puzzle"),
            output("puzzlelab solve freecell --deals 40000 --numbering pysol --fields puzzle"));
}

TEST_F(Honoured, RulesFromTheManifestOfAnotherFileComeWithAWarning) {
  const std::string job = "puzzlelab solve freecell --fields puzzle --deals ";
  EXPECT_EQ(
      run(job + "1 --cells 2 --quiet --out a.txt; puzzlelab solve freecell a.txt --quiet").err, "");
  EXPECT_THAT(run(job + "2 > a.txt; puzzlelab solve freecell a.txt --quiet").err,
              HasSubstr("a.txt was changed"));
}

TEST_F(Honoured, AJobOfAnEarlierReleaseIsCarriedOn) {
  output(R"sh(job="puzzlelab generate montecarlo --count 500 --seed 1"
      $job --out whole.csv; (ulimit -f 30; $job --out a.csv)
      sed -i 's/"release": ".*"/"release": "0.1.0"/; /"max-tries"/d' a.csv.manifest.json
      $job --out a.csv --resume && cmp a.csv whole.csv)sh");
  EXPECT_THAT(read("a.csv.manifest.json"),
              testing::ContainsRegex("\"earlier_releases\": \\[\\s+\"0.1.0\""));
  EXPECT_THAT(read("a.csv.manifest.json"),
              HasSubstr(fmt::format("\"release\": \"{}\"", version())));
  EXPECT_THAT(run(R"sh(sed -i 's/"release": ".*"/"release": "99.0.0"/' a.csv.manifest.json
      puzzlelab generate montecarlo --count 500 --seed 1 --out a.csv --resume)sh")
                  .err,
              HasSubstr("newer than this one"));
}

TEST_F(Honoured, AQuotedValueOfAConfigurationKeepsItsHashSign) {
  write("lab.ini", "out = \"run#1.jsonl\" # a comment\ncells = 3# another\n");
  output("puzzlelab solve freecell --deals 1 --config lab.ini");
  EXPECT_THAT(read("run#1.jsonl"), HasSubstr("\"cells\":3"));
  write("lab.ini", "\nout = \"run\n");
  EXPECT_THAT(run("puzzlelab solve freecell --deals 1 --config lab.ini").err,
              testing::AllOf(HasSubstr("lab.ini:2: "), Not(HasSubstr("solved"))));
}

}  // namespace

}  // namespace puzzlelab::test

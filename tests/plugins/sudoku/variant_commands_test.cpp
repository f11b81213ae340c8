#include <gmock/gmock.h>

#include <filesystem>

#include "tests/support/files.hpp"
#include "tests/support/shell.hpp"

namespace puzzlelab::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

const std::string kThermos =
    ".Shape~4x4.Thermo~R1C1~R1C2~R1C3~R1C4.Cage~7~R2C1~R3C1.Thermo~R2C3~R2C4.~R3C2_1.Cage~4~R4C2~"
    "R4C4.Thermo~R2C1~R2C2";
const std::string kThermosSolved = "1234341241232341";
const std::string kOtherGrid = "1243342141322314";  // It fits the given, but not the rules.

TEST(VariantCommands, EachFormIsReadAmongPlainGrids) {
  const Shell shell;
  const std::string link = shell.output("puzzlelab export sudoku --as fpuzzles", kThermos);
  const std::string rows = "[{},{},{},{}],\n  [{},{},{},{}],\n  [{},{},{},{}],\n  [{},{},{},{}]";
  const std::string input =
      "a " + kThermos + "\n" + link + "2x2x:p\n{\n \"size\": 4,\n \"grid\": [" + rows +
      "],\n \"ruleset\": \"}\"\n}\nb ................\t.AntiKnight\n" + std::string(81, '.');
  EXPECT_EQ(shell.output("puzzlelab solve sudoku --limit 300 --fields id,solutions,ignored", input),
            "a\t1\t\n2\t1\t\n3\t48\t\n4\t288\truleset\nb\t24\t\n6\t300\t\n");
  EXPECT_THAT(shell.run("puzzlelab solve sudoku --input-form iss", link).err, HasSubstr("link"));
  EXPECT_EQ(
      shell.output("puzzlelab solve sudoku --input-form iss-file --limit 0 --fields solutions",
                   "# X\n.Shape~4x4\n.Diagonal~1\n\n.Diagonal~-1\n"),
      "48\n");
}

TEST(VariantCommands, AShortRuleAfterAPlainGridIsNoRating) {
  const Shell shell;
  for (const std::string rule : {".AntiKnight", ".Diagonal~1", ".X~R1C1~R1C2"}) {
    EXPECT_EQ(shell.output("puzzlelab solve sudoku --fields constraints",
                           std::string(81, '.') + ' ' + rule + '\n'),
              rule + '\n');
  }
}

TEST(VariantCommands, LinksAreReadAsPeoplePassThemOn) {
  const Shell shell;
  std::string link = shell.output("puzzlelab export sudoku --as fpuzzles", kThermos);
  link.pop_back();
  std::string coded = "https%3A%2F%2Ff-puzzles.com%2F%3Fload%3D";
  for (const char c : link.substr(link.find("N4I")))
    coded += c == '+' ? "%252B" : c == '/' ? "%252F" : std::string(1, c);
  const auto wrapped = [](std::string text, std::size_t width) {
    for (std::size_t at = width; at < text.size(); at += width + 2) text.insert(at, "\r\n");
    return text;
  };
  for (const std::string& text : {"[this](" + link + ")", "'" + link + "'.", coded,
                                  wrapped(link, 76), wrapped(link, 64), wrapped(coded, 72)}) {
    EXPECT_EQ(shell.output("puzzlelab solve sudoku --fields solution", text + '\n' + text),
              kThermosSolved + '\n' + kThermosSolved + '\n')
        << text;
  }
  // A plain grid is not the rest of a link that was cut.
  EXPECT_EQ(
      shell.run("puzzlelab solve sudoku --fields status", link.substr(0, 90) + '\n' + kOtherGrid)
          .out,
      "invalid\nsolved\n");
}

TEST(VariantCommands, ObjectsAreReadFromAnArrayInAnyLayout) {
  const Shell shell;
  const std::string row = "[{},{},{},{}]";
  const std::string one =
      R"({"size":4,"grid":[)" + row + ',' + row + ',' + row + ',' + row + R"(],"antiknight":true})";
  std::string unindented;
  for (const char c : one)
    unindented += c == '[' || c == '{' || c == ',' ? std::string{c, '\n'} : std::string{c};
  for (const std::string& text : {'[' + one + ", " + one + ']', "[ " + one + " ,\n" + one + " ]",
                                  one + one, "[\n" + unindented + ",\n" + unindented + "]"}) {
    EXPECT_EQ(shell.output("puzzlelab solve sudoku --limit 0 --fields solutions", text), "24\n24\n")
        << text;
  }
}

TEST(VariantCommands, RulesBesideAGridOfNumbersAreNotDropped) {
  const Shell shell;
  const std::string grid = R"("grid":[[1,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]])";
  for (const std::string& text :
       {'{' + grid + R"(,"antiknight":true})", "{\n " + grid + ",\n \"antiknight\": true\n}"}) {
    const Ran ran = shell.run("puzzlelab solve sudoku", text);
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.out + ran.err, HasSubstr("has the rule 'antiknight', but no \"grid\""));
  }
  EXPECT_EQ(shell.output("puzzlelab solve sudoku --fields status",
                         "{\n " + grid + ",\n \"ratio\": 0.1\n}"),
            "solved\n");
}

TEST(VariantCommands, TheRulesSurviveEveryKindOfFile) {
  const Shell shell;
  for (const std::string writer : {"solve sudoku --out a.csv && cat a.csv", "solve sudoku",
                                   "rate sudoku --format jsonl", "dedupe sudoku --format text"}) {
    const std::string written = shell.output("puzzlelab " + writer, kThermos);
    EXPECT_EQ(shell.output("puzzlelab solve sudoku --fields solution,solutions", written),
              kThermosSolved + "\t1\n")
        << written;
  }
}

TEST(VariantCommands, VerifyChecksTheConstraints) {
  const Shell shell;
  shell.output("puzzlelab rate sudoku --out a.jsonl && puzzlelab verify --deep a.jsonl", kThermos);
  EXPECT_THAT(shell.read("a.jsonl"),
              AllOf(HasSubstr("scale does not apply"), HasSubstr("trial_depth")));
  const Ran wrong = shell.run("sed s/Cage~7/Cage~6/ a.jsonl | puzzlelab verify");
  EXPECT_THAT(wrong.out + wrong.err, HasSubstr("breaks the Cage rule at r2c1, r3c1"));
  const Ran open = shell.run("sed 's/.Thermo[~RC0-9]*//g' a.jsonl | puzzlelab verify --deep");
  EXPECT_THAT(open.out + open.err, HasSubstr("not unique"));
  shell.output("echo " + kThermosSolved +
               " > right.txt; puzzlelab verify a.jsonl --answers right.txt");
  EXPECT_NE(
      shell.run("echo " + kOtherGrid + " > wrong.txt; puzzlelab verify a.jsonl --answers wrong.txt")
          .status,
      0);
}

TEST(VariantCommands, ALoneCandidateIsAClueInEveryForm) {
  const Shell shell;
  const std::string object =
      R"({"size":4,"grid":[[{"givenPencilMarks":[2]},{},{},{}],[{},{},{},{}],[{},{},{},{}],)"
      R"([{},{},{},{}]],"littlekillersum":[{"cell":"R0C3","direction":"DR","value":"3"}]})";
  EXPECT_THAT(shell.output("puzzlelab solve sudoku --out a.jsonl && cat a.jsonl", object),
              HasSubstr(R"("puzzle":"2..3............")"));
  EXPECT_EQ(shell.run("puzzlelab verify a.jsonl").status, 0);
}

TEST(VariantCommands, CopiesAreSoundAndOfOneClassAndOneGroup) {
  const Shell shell;
  shell.output(
      "puzzlelab solve sudoku --format jsonl | puzzlelab split --parts all=1 --augment 7 --out-dir "
      "d",
      kThermos);
  EXPECT_EQ(shell.output("puzzlelab verify --deep d/all.jsonl >&2 && wc -l < d/all.jsonl"), "8\n");
  EXPECT_EQ(shell.output("puzzlelab dedupe d/all.jsonl | wc -l"), "1\n");
  EXPECT_EQ(shell.output("puzzlelab report d/all.jsonl --format json | grep -o "
                         "'\"constraints\":\"killer, thermo\"' | wc -l"),
            "1\n");
}

TEST(VariantCommands, CopiesOfOddlySpeltRulesAreSound) {
  for (const std::string text :
       {".Shape~4x4.~R1C2_1_2~R1C2_2_3.Thermo~R2C1~R2C2",
        ".Shape~5x5.NoBoxes.Jigsaw~0000011111222223333344444.RegionSumLine~R1C1~R1C2~R2C2"}) {
    const Shell shell;
    shell.output(
        "puzzlelab solve sudoku --format jsonl | puzzlelab split --parts all=1 --augment 7 "
        "--out-dir d",
        text);
    EXPECT_EQ(shell.run("puzzlelab verify --deep d/all.jsonl").status, 0) << text;
  }
}

TEST(VariantCommands, WhatCannotHoldTheRulesRefusesThem) {
  const Shell shell;
  for (const std::string form : {"npy --out-dir arrays", "page -"}) {
    const Ran ran = shell.run("puzzlelab export sudoku --as " + form, kThermos);
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("variant"));
  }
  EXPECT_THAT(shell.run("puzzlelab export sudoku --as fpuzzles", ".Or.X~R1C1~R1C2.End").err,
              HasSubstr("no form for its Or rule"));
}

TEST(VariantCommands, PlayShowsTheRulesKeepsThemAndSavesThem) {
  const Shell shell;
  shell.output("cat > one.txt", kThermos);
  EXPECT_THAT(shell.output("puzzlelab play sudoku one.txt", "r1c1=2\nhint\nsave game\n"),
              AllOf(HasSubstr("a thermo: r1c1 r1c2 r1c3 r1c4"),
                    HasSubstr("2 in r1c1 breaks the Thermo rule")));
  EXPECT_THAT(shell.output("puzzlelab play --load game", kOtherGrid + "\n"),
              HasSubstr("breaks the"));
  EXPECT_THAT(shell.output("puzzlelab play --load game", kThermosSolved), EndsWith("You won\n"));
}

TEST(VariantCommands, APictureListsOnlyWhatItCannotShow) {
  const auto picture = [](const std::string& rules) {
    const Shell shell;
    shell.output("puzzlelab export sudoku --as svg --out-dir d", rules);
    return shell.read("d/1.svg");
  };
  EXPECT_THAT(picture(".PillArrow~2~R1C1~R1C2~R2C1~R3C1"), Not(HasSubstr("r3c1")));
  EXPECT_THAT(picture(".PillArrow~2~R1C1~R1C3~R2C1~R3C1"), HasSubstr("r3c1"));
  EXPECT_THAT(picture(".Whisper~4~R1C1~R1C2.Whisper~4~R3C1~R3C2"), Not(HasSubstr("r3c1")));
  EXPECT_THAT(picture(".Whisper~4~R1C1~R1C2.Whisper~5~R3C1~R3C2"), HasSubstr("r3c1"));
}

TEST(VariantCommands, HeavyReferencePuzzlesHaveTheirAnswersInEveryForm) {
  SKIP_WITHOUT_DATA();
  const Shell shell;
  const std::string script = R"(
import json, sys
for line in open(sys.argv[1]):
    one = json.loads(line)
    for form in "iss", "fpuzzles", "link", "solo":
        if form in one:
            print(json.dumps(one[form]) if form == "fpuzzles" else one[form])
            print(one["solutions"], one["solution"] if one["solutions"] == 1 else "",
                  file=sys.stderr)
)";
  const Ran known = shell.run("python3 - " + data_path("sudoku/variants.jsonl"), script);
  ASSERT_GT(known.out.size(), 100'000);
  EXPECT_EQ(shell.output("puzzlelab solve sudoku --fields solutions,solution | "
                         "awk '{ print $1, ($1 == 1 ? $2 : \"\") }'",
                         known.out),
            known.err);
}

TEST(VariantCommands, ARuleBesideAGridIsNeverDropped) {
  const Shell shell;
  const std::string grid = "1...............";
  const std::string record = R"({"puzzle":")" + grid + "\",";
  for (const std::string& line :
       {grid + " .antiknight", grid + " .GlobalMod", record + R"("antiknight":true})",
        record + R"("iss":".AntiKnight"})", record + R"("thermometer":[{"lines":[]}]})"}) {
    shell.write("in", line + '\n');
    const Ran ran = shell.run("puzzlelab solve sudoku in --fields constraints,error");
    EXPECT_THAT(ran.out, testing::ContainsRegex("[aA]nti[kK]night|GlobalMod|iss|thermometer"));
  }
  shell.write("in", record + R"("ratio":0.5,"even":true})" + '\n');
  EXPECT_EQ(shell.output("puzzlelab solve sudoku in --fields status"), "solved\n");
}

}  // namespace
}  // namespace puzzlelab::test

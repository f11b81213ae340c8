#include "games/sudoku/variants/forms.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/error.hpp"
#include "games/sudoku/variants/iss.hpp"
#include "games/sudoku/variants/symmetry.hpp"

namespace puzzlelab::sudoku {
namespace {

using testing::HasSubstr;

std::string small_object(std::string_view members, std::string_view first_cell = "{}") {
  return fmt::format(R"({{"size":4,"grid":[[{0},{{}},{{}},{{}}],{1},{1},{1}]{2}}})", first_cell,
                     "[{},{},{},{}]", members);
}

std::string meaning_of(std::string_view text) {
  return iss_text(normal_form(read_variant_text(text)));
}

std::string refusal_of(std::string_view text) {
  try {
    return "read as " + iss_text(read_variant_text(text));
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(VariantForms, EachKeyOfFpuzzlesHasItsMeaningAndSurvivesALink) {
  const std::pair<std::string, std::string> cases[] = {
      {R"("diagonal+":true,"antiking":false)", ".Diagonal~1"},
      {R"("diagonal-":true,"antiknight":true)", ".Diagonal~-1.AntiKnight"},
      {R"("antiking":true,"disjointgroups":true)", ".AntiKing.DisjointSets"},
      {R"("nonconsecutive":true)", ".AntiConsecutive"},
      {R"("nonconsecutive":true,"negative":["ratio","xv"])", ".StrictKropki.StrictXV"},
      {R"("killercage":[{"cells":["R1C1","R1C2"],"value":"7"},{"cells":["R2C2","R3C2"]}])",
       ".Cage~7~R1C1~R1C2.AllDifferent~R2C2~R3C2"},
      {R"("extraregion":[{"cells":["R2C2","R2C3","R3C2","R3C3"]}])",
       ".AllDifferent~R2C2~R2C3~R3C2~R3C3"},
      {R"("thermometer":[{"lines":[["R2C1","R1C1"],["R2C1","R3C2"]]}])",
       ".Thermo~R2C1~R1C1.Thermo~R2C1~R3C2"},
      {R"("arrow":[{"cells":["R1C1"],"lines":[["R1C1","R2C2","R3C3"]]}])", ".Arrow~R1C1~R2C2~R3C3"},
      {R"("arrow":[{"cells":["R1C2","R1C1"],"lines":[["R1C2","R2C2"]]}])",
       ".PillArrow~2~R1C1~R1C2~R2C2"},
      {R"("difference":[{"cells":["R1C1","R1C2"]}],"ratio":[{"cells":["R1C1","R2C1"]}])",
       ".WhiteDot~R1C1~R1C2.BlackDot~R1C1~R2C1"},
      {R"("difference":[{"cells":["R1C1","R1C2"],"value":"3"}])", ".Pair~IAB~_~R1C1~R1C2"},
      {R"("xv":[{"cells":["R1C1","R1C2"],"value":"V"}])", ".V~R1C1~R1C2"},
      {R"("even":[{"cell":"R1C1"}],"odd":[{"cell":"R4C4"}])", ".~R1C1_2_4~R4C4_1_3"},
      {R"("sandwichsum":[{"cell":"R0C4","value":"0"},{"cell":"R2C5","value":"5"}])",
       ".Sandwich~0~C4.Sandwich~5~R2"},
      {R"("littlekillersum":[{"cell":"R0C1","direction":"DR","value":"6"}])",
       ".LittleKiller~6~R3C4"},
      {R"("quadruple":[{"cells":["R2C2","R2C3","R3C2","R3C3"],"values":[1,1]}])", ".Quad~R2C2~1~1"},
      {R"("clone":[{"cells":["R1C1"],"cloneCells":["R3C3"]}])", ".SameValues~2~R1C1~R3C3"},
      {R"("palindrome":[{"lines":[["R1C2","R2C3"]]}])", ".Palindrome~R1C2~R2C3"},
      {R"("betweenline":[{"lines":[["R1C1","R1C2","R1C3"]]}])", ".Between~R1C1~R1C2~R1C3"},
      {R"("whispers":[{"lines":[["R1C1","R1C2"]]}])", ".Whisper~2~R1C1~R1C2"},
      {R"("renban":[{"lines":[["R1C1","R1C2","R2C2","R1C1"]]}])", ".Renban~R1C1~R1C2~R2C2"},
      {R"("regionsumline":[{"lines":[["R1C1","R1C2","R1C3"]]}])", ".RegionSumLine~R1C1~R1C2~R1C3"}};
  for (const auto& [members, iss] : cases) {
    const Variant variant = read_fpuzzles(small_object(',' + members));
    EXPECT_EQ(iss_text(normal_form(variant)), meaning_of(".Shape~4x4" + iss)) << members;
    EXPECT_EQ(meaning_of(sudokupad_link(variant)), meaning_of(".Shape~4x4" + iss)) << members;
    EXPECT_EQ(read_link(sudokupad_link(variant)).ignored, "") << members;
  }
}

TEST(VariantForms, NegativeRulesSpareADotOfEitherColour) {
  for (const char* rule : {R"(,"nonconsecutive":true)", R"(,"negative":["ratio"])"}) {
    const Variant variant =
        read_fpuzzles(small_object(rule + std::string(R"(,"ratio":[{"cells":["R1C2","R1C1"]}])")));
    EXPECT_EQ(variant.constraints.size(), 1 + 23);
    EXPECT_EQ(meaning_of(sudokupad_link(variant)), iss_text(normal_form(variant)));
  }
  EXPECT_THROW(sudokupad_link(read_iss(".AntiConsecutive.BlackDot~R1C1~R1C2")), InputError);
}

TEST(VariantForms, OnlyGivenCellsAreClues) {
  EXPECT_EQ(meaning_of(small_object("", R"({"value":3})")), ".Shape~4x4");
  EXPECT_EQ(meaning_of(small_object("", R"({"value":3,"given":true})")), ".Shape~4x4.~R1C1_3");
  EXPECT_EQ(meaning_of(small_object("", R"({"givenPencilMarks":[1,4]})")), ".Shape~4x4.~R1C1_1_4");
  EXPECT_THAT(meaning_of(small_object("", R"({"region":null})")),
              HasSubstr(".AllDifferent~R1C2~R2C1~R2C2"));
}

TEST(VariantForms, DrawingsAndProseAreNamed) {
  EXPECT_EQ(read_fpuzzles(small_object(R"(,"circle":[{}],"line":[],"ruleset":"Circles are prime")",
                                       R"({"c":"#f00"})"))
                .ignored,
            "cell colours, circle, ruleset");
  const auto ignored = [](const std::string& members) {
    return read_fpuzzles(small_object(R"(,"renban":[{"lines":[["R1C1","R1C2"]]}],)" + members))
        .ignored;
  };
  EXPECT_EQ(ignored(R"("line":[{"lines":[["R1C1","R1C2"]],"fromConstraint":"Renban"}])"), "");
  EXPECT_EQ(ignored(R"("line":[{"lines":[["R3C1","R3C2"]],"fromConstraint":"Nabner"}])"), "line");
  EXPECT_EQ(ignored(R"("killercage":[{"cells":["R1C1"],"sum":"3","fontC":"#000"}])"),
            "killercage with 'sum'");
}

TEST(VariantForms, SoloIdsHaveRegionsDiagonalsAndCages) {
  EXPECT_EQ(meaning_of("2x2x:a3n"), ".Shape~4x4.Diagonal~-1.Diagonal~1.~R1C2_3");
  EXPECT_EQ(meaning_of("4j:p,abbbbbbba"), ".Shape~4x4");
  EXPECT_EQ(meaning_of("2x2kdu:p,l____________,10c10c10c10c").find(".Cage~10~R1C1~R1C2~R1C3~R1C4"),
            10);
  EXPECT_THAT(meaning_of("3x2x:zj"), HasSubstr(".NoBoxes.Jigsaw~001122001122001122334455"));
}

TEST(VariantForms, IssTextIsWrittenAsItWasRead) {
  for (const std::string text : {".Shape~16x16.Cage~20~RgCa~RgCb.Sandwich~8~C12.~RaCg_16",
                                 ".Or.~R1C1_1.And.Sum~0_=_1_-2~R1C1~R1C2.Or.End.End.End",
                                 ".Shape~5x5.NoBoxes.Jigsaw~0001100111222223334433444"}) {
    EXPECT_EQ(iss_text(read_iss(text)), text);
  }
  EXPECT_EQ(meaning_of("https://example.org/?q=.Thermo%7ER1C1~R1C2&x=1"), ".Thermo~R1C1~R1C2");
  EXPECT_EQ(meaning_of(".Replicate~F.X~R1C1~R1C2.End"), ".X~R1C1~R1C2.X~R1C3~R1C4");
}

TEST(VariantForms, FaultsAreRefusedByName) {
  std::string deep;
  for (int depth = 0; depth < 10'000; ++depth) deep += ".Or";
  // Each code names the entry that is being made, so the text grows with the square of the link.
  std::string bits =
      "00"
      "11011110";
  for (unsigned code = 4; code < 3000; ++code) {
    for (unsigned bit = 0; code >> bit != 0; ++bit) bits += (code >> bit & 1) == 1 ? '1' : '0';
  }
  std::string bomb = "fpuzzles";
  for (std::size_t place = 0; place + 6 <= bits.size(); place += 6) {
    bomb += "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[std::stoi(
        bits.substr(place, 6), nullptr, 2)];
  }
  const std::pair<std::string, std::string> cases[] = {
      {".Skyscraper~R1~3~", "'Skyscraper' is not supported"},
      {".GreaterThan~R1C1~R1C2~R1C1", "GreaterThan: it repeats a cell"},
      {".Cage~7~R1C1~R1C2~R1C1", "Cage repeats the cell r1c1"},
      {".Shape~6x6.Thermo~R1C1~R7C1", "'R7C1' is off the 6x6 grid"},
      {".Shape~4x4.PairX~-fP~_~R4C1~R4C2~R4C3", "the same for both orders"},
      {".Or.AntiKing.End", "cannot hold AntiKing"},
      {".Or.Thermo~R1C1~R1C2", "Or has no End"},
      {".NFA~UA~_~R1C1", "cut short"},
      {deep, "nested more than 32 deep"},
      {bomb, "expands to more than 1,048,576 bytes"},
      {small_object(R"(,"maximum":[{"cell":"R1C1"}])"), "'maximum' is not supported"},
      {small_object(R"(,"killercage":[{"cells":["R1C1","R1C1"],"value":"3"}])"),
       "repeats the cell"},
      {small_object(R"(,"killercage":[{"cells":["R1C1"],"value":"<5"}])"), "not a whole number"},
      {small_object(R"(,"odd":[{"cell":"R5C1"}])"), "off the 4x4 grid"},
      {small_object(",\"text\":" + std::string(99, '[') + std::string(99, ']')),
       "nested more than"},
      {"https://sudokupad.app/abcdefgh", "a short link holds no puzzle"},
      {"https://www.f-puzzles.com/?load=N4IgzglgXgpiBcBOANCA", "cut short"},
      {"9j:p9_2", "2 parts"}};
  for (const auto& [text, cause] : cases) EXPECT_THAT(refusal_of(text), HasSubstr(cause));
}

}  // namespace
}  // namespace puzzlelab::sudoku

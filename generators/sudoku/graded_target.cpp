#include "generators/sudoku/graded_target.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace puzzlelab::sudoku {
namespace {

bool can_give(Technique technique, int tenths) {
  const TechniqueInfo& info = info_of(technique);
  if (technique == Technique::none) return false;
  if (technique == Technique::hidden_single) return tenths == info.least || tenths == info.most;
  return tenths >= info.least && tenths <= info.most;
}

// With fewer empty cells than this the search is hopeless, though that is no proof of absence.
int fewest_empty_cells(Grade grade) {
  return grade == Grade::easy ? 0 : grade == Grade::extreme ? 25 : 11;
}

}  // namespace

std::string range_words(RatingRange tenths) {
  const auto one = [](int value) { return fmt::format("{}.{}", value / 10, value % 10); };
  return one(tenths.least) + (tenths.most == tenths.least ? "" : " to " + one(tenths.most));
}

bool Target::is_common(const Recipe& recipe) const {
  const RatingRange reached = reach();
  return !technique && !recipe.is_rare() && recipe.shape.size() <= 9 &&
         reached.least < kGradeScale.back() && reached.most - reached.least >= 5;
}

bool Target::is_for_ascent(const Recipe& recipe) const {
  return may_ascend && recipe.shape.size() <= 9 &&
         reach().least >= info_of(Technique::nested_chains).least;
}

RatingRange Target::reach() const {
  RatingRange reached{kNoCeiling, 0};
  for (std::size_t index = 0; index < kTechniques.size(); ++index) {
    const auto each = static_cast<Technique>(index);
    if (each != technique.value_or(each)) continue;
    for (int tenths = kTechniques[index].least; tenths <= kTechniques[index].most; ++tenths) {
      if (range.distance(tenths) != 0 || !can_give(each, tenths)) continue;
      reached = {std::min(reached.least, tenths), std::max(reached.most, tenths)};
    }
  }
  return reached;
}

bool Target::admits(const Rating& rating) const {
  // Only the end of the ladder gives a bound that will do, and only where no rating is too high.
  if (rating.is_bound && (rating.technique != Technique::beyond_ladder || !is_open())) return false;
  return range.distance(rating.tenths) == 0 &&
         rating.technique == technique.value_or(rating.technique);
}

std::optional<std::string> Target::find_obstacle(const Recipe& recipe) const {
  if (!can_rate(recipe.shape)) return "only grids of up to 16x16 have ratings";
  const RatingRange reached = reach();
  // With three blocks to a band or fewer, the block that the claim leaves out points to the digit.
  const int claiming = info_of(Technique::direct_claiming).least;
  if (reached.least == claiming && reached.most == claiming &&
      std::max(recipe.shape.box_rows, recipe.shape.box_columns) <= 3) {
    return "direct-pointing always finds the digit of direct-claiming first";
  }
  if (reached.empty() && technique) {
    const TechniqueInfo& info = info_of(*technique);
    const Grade low = grade_on(kGradeScale, info.least);
    const Grade high = grade_on(kGradeScale, info.most);
    return fmt::format("a puzzle whose hardest technique is {} rates {} and is {}{}", info.name,
                       range_words({info.least, info.most}), grade_name(low),
                       high == low ? "" : fmt::format(" or {}", grade_name(high)));
  }
  if (reached.empty()) return "no step of the ladder has such a rating";
  if (technique == Technique::beyond_ladder && !is_open()) {
    return "a puzzle beyond the ladder has only a lower bound";
  }
  const bool nests = technique ? is_nested(*technique)
                               : reached.least > info_of(Technique::dynamic_chains_plus).most;
  if (nests && !is_for_ascent(recipe)) {
    return may_ascend ? "grids above 9x9 are rated without nested chains"
                      : "generator version 1 has no nested chains";
  }
  const Grade grade = grade_on(kGradeScale, reached.least);
  if (grade != Grade::easy && recipe.shape.size() == 4) return "every 4x4 puzzle is easy";
  const int most_clues = recipe.shape.cells() - fewest_empty_cells(grade);
  if (recipe.fewest_clues > most_clues) {
    return fmt::format("{} puzzles are made with {} clues at most", grade_name(grade), most_clues);
  }
  if (reached.least > 0 && recipe.fewest_clues == recipe.shape.cells()) {
    return "a full grid needs no step";
  }
  return std::nullopt;
}

}  // namespace puzzlelab::sudoku

#include "plugins/sudoku/rater_target.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/grade.hpp"
#include "core/text.hpp"
#include "jobs/ratings.hpp"

namespace puzzlelab::sudoku {
namespace {

// "4", "4.2" or "4.20", in tenths.
std::optional<int> parse_rating(std::string_view text) {
  const std::vector<std::string_view> parts = split(trim(text), '.');
  const std::optional<std::uint64_t> whole = parse_unsigned(parts.front());
  const std::string_view fraction = parts.size() == 2 ? parts.back() : "0";
  if (!whole || *whole > 99 || parts.size() > 2 || fraction.empty() || !is_digit(fraction[0]) ||
      fraction.find_first_not_of('0', 1) != std::string_view::npos) {
    return std::nullopt;
  }
  return static_cast<int>(10 * *whole) + (fraction[0] - '0');
}

RatingRange read_ratings(const Options& options) {
  const std::vector<std::string_view> ends = split(options.text("rating"), '-');
  const std::optional<int> least = parse_rating(ends.front());
  const std::optional<int> most = parse_rating(ends.back());
  if (!least || !most || ends.size() > 2 || *least > *most) {
    throw UsageError(
        fmt::format("--rating takes a rating in tenths, or a rising range such as 3.0-4.4, not {}",
                    quote(options.text("rating"))));
  }
  return {*least, *most};
}

// One spelling for "X-Wing", "x wing" and "xwing".
std::string plain_name(std::string_view name) {
  std::string plain = lowercase(name);
  std::erase_if(plain, [](char c) { return c == '-' || c == '_' || is_space(c); });
  return plain;
}

Technique read_technique(const Options& options) {
  const std::string typed = plain_name(options.text("technique"));
  std::vector<std::string_view> names;
  for (std::size_t index = 1; index < kTechniques.size(); ++index) {
    if (plain_name(kTechniques[index].name) == typed) return static_cast<Technique>(index);
    names.push_back(kTechniques[index].name);
  }
  return static_cast<Technique>(1 + options.choice("technique", names));
}

}  // namespace

std::vector<OptionSpec> target_options() {
  return {
      {"rating", "A-B", "", "only puzzles that rate from A to B, such as 3.0-4.4", kShapesPuzzles},
      {"technique", "NAME", "", "only puzzles whose hardest technique is this, such as x-wing",
       kShapesPuzzles}};
}

Target read_target(const Options& options, const Recipe& recipe) {
  Target target;
  target.may_ascend = parse_unsigned(options.text("generator-version")) != 1U;
  if (options.given("rating")) target.range = read_ratings(options);
  if (options.given("technique")) target.technique = read_technique(options);
  if (options.given("grade")) {
    const Grade grade = wanted_grade(options);
    const RatingRange of_grade = range_of(kGradeScale, grade);
    target.range = target.range & of_grade;
    if (target.range.empty()) {
      throw UsageError(fmt::format("--rating {} lies outside --grade {}, which is {}",
                                   options.text("rating"), grade_name(grade),
                                   range_words(Target{of_grade, std::nullopt}.reach())));
    }
  }
  if (const std::optional<std::string> obstacle = target.find_obstacle(recipe)) {
    throw UsageError(
        fmt::format("cannot make puzzles of {}: {}", target_filter(options, target), *obstacle));
  }
  return target;
}

std::string target_filter(const Options& options, const Target& target) {
  std::string filter;
  const auto add = [&](std::string_view name, std::string_view value) {
    filter += fmt::format("{}{} {}", filter.empty() ? "" : ", ", name, value);
  };
  if (options.given("grade")) add("grade", grade_name(wanted_grade(options)));
  if (options.given("rating")) add("rating", range_words(read_ratings(options)));
  if (target.technique) add("technique", info_of(*target.technique).name);
  return filter;
}

}  // namespace puzzlelab::sudoku

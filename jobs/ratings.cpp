#include "jobs/ratings.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace puzzlelab {

OptionSpec grade_option() {
  return {"grade", "NAME", "",
          "only puzzles that are " + list_choices(kGradeNames) +
              "; or a mix, such as easy=0.5,hard=0.5",
          kShapesPuzzles};
}

Grade wanted_grade(const Options& options) {
  return static_cast<Grade>(options.choice("grade", kGradeNames));
}

void set_rating(Record& record, double rating, int decimals, bool is_bound, Grade grade) {
  record.set_real("rating", rating, decimals);
  record.set_boolean("rating_is_bound", is_bound);
  record.set_text("grade", grade_name(grade));
}

void set_unrated(Record& record, Verdict verdict) {
  record.set_text("unrated", verdict == Verdict::unsolvable
                                 ? "it has no solution"
                                 : fmt::format("--{} ran out", record.text("limit")));
}

std::string percent_words(const Record& record, std::string_view name) {
  return fmt::format("{:g}%", 100 * parse_real(record.text(name)).value_or(0));
}

}  // namespace puzzlelab

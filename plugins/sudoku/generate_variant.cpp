#include <fmt/format.h>

#include <algorithm>

#include "core/budget.hpp"
#include "core/error.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/records/record.hpp"
#include "generators/sudoku/variants/variant_generator.hpp"
#include "jobs/job.hpp"
#include "jobs/options.hpp"
#include "plugins/sudoku/fill_options.hpp"
#include "plugins/sudoku/parts.hpp"
#include "plugins/sudoku/variant.hpp"

namespace puzzlelab::sudoku {
namespace {

Kinds read_kinds(std::string_view text) {
  Kinds kinds;
  for (const std::string_view word : split(text, ',')) {
    const auto* const name = std::ranges::find(kKindNames, lowercase(trim(word)));
    if (name == kKindNames.end()) {
      throw UsageError(fmt::format("--variant takes one or more of {}, not {}",
                                   list_choices(kKindNames), quote(word)));
    }
    kinds.add(static_cast<Kind>(name - kKindNames.begin()));
  }
  if (kinds.is_empty()) throw UsageError("--variant needs a name: " + list_choices(kKindNames));
  return kinds;
}

void refuse_plain_options(const Options& options) {
  for (const std::string_view name : {"grade", "rating", "technique"}) {
    if (!options.given(name)) continue;
    throw UsageError(fmt::format(
        "--{} is on the scale of plain Sudoku, which variants lack; --clues makes them easier",
        name));
  }
  for (const OptionSpec& spec :
       join({fill_options(), {{"full", "", "", ""}, {"box", "", "", ""}}})) {
    if (options.given(spec.name)) {
      throw UsageError(fmt::format("--{} is for plain Sudoku, not for a --variant", spec.name));
    }
  }
}

VariantRecipe read_variant_recipe(const Options& options) {
  refuse_plain_options(options);
  VariantRecipe recipe{read_kinds(options.text("variant"))};
  if (options.given("size")) {
    recipe.size = static_cast<int>(options.number("size", kMinVariantSize, kMaxVariantSize));
  }
  if (!has_boxes(usual_boxes(recipe.size)) && !recipe.kinds.has(Kind::jigsaw)) {
    throw UsageError(fmt::format("{0}x{0} has no boxes: add jigsaw to --variant", recipe.size));
  }
  if (options.given("symmetry")) {
    recipe.symmetry = static_cast<ClueSymmetry>(options.choice("symmetry", kClueSymmetryNames));
  }
  if (options.given("clues")) {
    const NumberRange clues = options.range("clues", 0, recipe.size * recipe.size);
    recipe.fewest_clues = static_cast<int>(clues.low);
    recipe.most_clues = static_cast<int>(clues.high);
  }
  return recipe;
}

// Better one sentence now than a file of records that all gave up.
void require_possible(const VariantRecipe& recipe, const JobSettings& settings) {
  Random random(0);
  const GeneratedVariant sketch =
      VariantGenerator(recipe).sketch(random, {.stop = settings.budget.stop});
  if (sketch.verdict == Verdict::solved || sketch.limit == Limit::stopped) return;
  const std::string_view names = settings.options.text("variant");
  if (sketch.verdict == Verdict::unsolvable) {
    throw UsageError(fmt::format("no {0}x{0} grid obeys the rules of {1}", recipe.size, names));
  }
  throw UsageError(
      fmt::format("gave up looking for a {0}x{0} grid that fits {1}", recipe.size, names));
}

void set_generated_variant(Record& record, const GeneratedVariant& made, ClueSymmetry symmetry) {
  set_verdict(record, made.verdict, made.limit);
  if (made.verdict != Verdict::solved) return;
  write_variant(record, made.puzzle);
  set_cells(record, "solution", made.solution.digits());
  record.set_integer("solutions", 1);
  if (symmetry == ClueSymmetry::none) {
    record.set_boolean("minimal", made.irreducible);
  } else {
    record.set_text("symmetry", kClueSymmetryNames[static_cast<std::size_t>(symmetry)]);
  }
}

}  // namespace

OptionSpec variant_option() {
  return {"variant", "A,B", "", "make variants, of one or more of " + list_choices(kKindNames),
          kShapesPuzzles};
}

Job generate_variant_job(const JobSettings& settings) {
  const VariantRecipe recipe = read_variant_recipe(settings.options);
  require_possible(recipe, settings);
  std::string filter = "unique";
  if (settings.options.given("clues")) {
    filter += fmt::format(", clues {}-{}", recipe.fewest_clues, recipe.most_clues);
  }
  Job job{[&settings, recipe, filter] {
    const auto generator = std::make_shared<VariantGenerator>(recipe);
    return one_at_a_time(settings, [=, &settings](const Entry& entry, Record& record, RecordSink&) {
      Random random(settings.seed, entry.place);
      const GeneratedVariant made = generator->make(random, settings.budget);
      set_generated_variant(record, made, recipe.symmetry);
      record.set_text("filter", filter);
      if (settings.stats) record.set_integer("nodes", made.nodes);
    });
  }};
  job.with = {"constraints", recipe.symmetry == ClueSymmetry::none ? "minimal" : "symmetry"};
  job.without = {"box", "restarts", "backtracks"};
  return job;
}

}  // namespace puzzlelab::sudoku

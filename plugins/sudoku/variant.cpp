#include "plugins/sudoku/variant.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/sudoku/text.hpp"
#include "games/sudoku/variants/forms.hpp"
#include "games/sudoku/variants/iss.hpp"
#include "jobs/job.hpp"
#include "jobs/ratings.hpp"
#include "plugins/sudoku/puzzle.hpp"
#include "solvers/sudoku/solver.hpp"
#include "solvers/sudoku/variants/solver.hpp"

namespace puzzlelab::sudoku {
namespace {

VariantSolver& variant_solver() {
  thread_local VariantSolver solver;
  return solver;
}

// The cells give the size, unless the rules do.
Variant with_constraints(std::string_view cells, std::string_view constraints) {
  const auto side = static_cast<int>(std::lround(std::sqrt(cells.size())));
  if (side > kMaxVariantSize && std::cmp_equal(side * side, cells.size())) {
    throw InputError(fmt::format("a variant may be 16x16 at most, not {0}x{0}", side));
  }
  const bool is_square = side >= kMinVariantSize && std::cmp_equal(side * side, cells.size());
  Variant variant = read_iss(constraints, is_square ? side : 9);
  const Grid givens = read_grid(cells, variant.shape());
  for (int cell = 0; cell < variant.shape().cells(); ++cell) {
    if (variant.givens[cell] == 0) variant.givens[cell] = givens[cell];
    if (givens[cell] == 0 || givens[cell] == variant.givens[cell]) continue;
    variant.constraints.push_back({Rule::given, {cell}, static_cast<int>(digit_bit(givens[cell]))});
  }
  return variant;
}

Variant read_any_form(const Entry& entry, const Options& options) {
  const std::string_view text = trim(entry.text);
  const std::string_view constraints = trim(rule_text("constraints", options, entry));
  if (variant_form_of(text)) {
    Variant variant = read_variant_text(text);
    if (constraints.empty()) return variant;
    Variant both = read_iss(iss_text(variant).append(constraints));
    both.ignored = variant.ignored;
    return both;
  }
  if (constraints.empty()) return {read_cells(entry, options)};
  const auto side = static_cast<std::size_t>(std::lround(std::sqrt(text.size())));
  if (side * side == text.size() && text.find_first_of(" ,\n") == text.npos)
    return with_constraints(text, constraints);
  const Grid givens = read_cells(entry, options);
  Variant variant = with_constraints(to_string(givens), constraints);
  if (has_boxes(variant.shape()) && variant.shape() != givens.shape()) {
    throw InputError("a variant's boxes are wide: give tall ones as a jigsaw");
  }
  return variant;
}

std::string effort_in_words(const Effort& effort) {
  if (effort.depth == 0) return "its rules, taken one at a time, fill the grid";
  return fmt::format("it takes {} of trying every candidate{}", count_of(effort.rounds, "round"),
                     effort.depth == 1 ? "" : ", and then search");
}

}  // namespace

OptionSpec constraints_option() {
  return {"constraints", "TEXT", "",
          "a variant's rules in ISS text, such as .AntiKnight, for every puzzle"};
}

std::string_view rule_beside_puzzle(const Entry& entry) {
  for (std::size_t index = 0; entry.record != nullptr && index < entry.record->size(); ++index) {
    const std::string_view name = entry.record->field(index).name;
    const std::string_view value = entry.record->value(index);
    const bool is_set = value.starts_with("[{") ||
                        (value == "true" && name != "even" && name != "odd");  // Or a user's own.
    if ((is_set && is_fpuzzles_rule(name)) ||
        ((name == "iss" || name == "fpuzzles") && variant_form_of(value)))
      return entry.record->has("constraints") ? "" : name;
  }
  return {};
}

bool may_be_variant(const Entry& entry, const Options& options) {
  return variant_form_of(trim(entry.text)) || !rule_text("constraints", options, entry).empty() ||
         !entry.field("ignored").empty() || !rule_beside_puzzle(entry).empty();
}

Variant read_variant(const Entry& entry, const Options& options) {
  if (!may_be_variant(entry, options)) return {read_cells(entry, options)};
  if (const std::string_view name = rule_beside_puzzle(entry); !name.empty()) {
    throw InputError(fmt::format(
        "{} may hold a rule: put the rules in 'constraints', or the whole variant in 'puzzle'",
        quote(name)));
  }
  Variant variant = read_any_form(entry, options);
  if (variant.ignored.empty()) variant.ignored = entry.field("ignored");
  const std::string_view box = rule_text("box", options, entry);
  const std::optional<Shape> shape = box.empty() ? read_shape(options) : parse_box(box);
  if (shape && shape->size() != variant.size()) {
    throw InputError(
        fmt::format("the puzzle is {}, not {}", size_name(variant.shape()), size_name(*shape)));
  }
  if (!box.empty() && shape != variant.shape()) {
    throw InputError(
        fmt::format("the variant does not have boxes of {}: give others than the usual as a jigsaw",
                    printable(box)));
  }
  return variant;
}

Variant variant_in(const Record& record) {
  const std::string_view constraints = record.text("constraints");
  if (trim(constraints).empty()) return {grid_in(record, "puzzle")};
  return with_constraints(record.text("puzzle"), constraints);
}

void set_puzzle(Record& record, const Variant& variant) {
  set_cells(record, "puzzle", variant.givens.digits());
  if (variant.is_plain()) {
    set_box(record, variant.shape());
    // Rules that the record came with may have held no more than its size and givens.
    if (record.has("constraints")) record.set_text("constraints", "");
  } else {
    record.set_text("constraints", constraints_text(variant));
  }
  if (!variant.ignored.empty()) record.set_text("ignored", variant.ignored);
}

void write_variant(Record& record, const Variant& variant) {
  set_puzzle(record, variant);
  record.set_integer("clues", variant.givens.clues());
}

Answer solve_variant(const Variant& variant, std::uint64_t limit, const Budget& budget,
                     std::vector<std::uint8_t>* all) {
  if (!variant.is_plain()) return variant_solver().solve(variant, limit, budget, all);
  Answer answer{{}, Grid(variant.shape())};
  Task task{variant.shape(), variant.givens.digits().data(), &answer.solution[0], all};
  Solver().solve({&task, 1}, limit, budget);
  static_cast<Count&>(answer) = task.count;
  return answer;
}

bool rate_variant(const Entry& entry, const Options& options, const Budget& budget,
                  Record& record) {
  if (!may_be_variant(entry, options)) return false;
  const Variant variant = read_variant(entry, options);
  set_puzzle(record, variant);
  if (variant.is_plain()) return false;
  const Answer answer = solve_variant(variant, 2, budget);
  const Effort effort = answer.solutions == 1 && answer.limit == Limit::none
                            ? variant_solver().measure(variant, budget)
                            : Effort{.limit = answer.limit};
  const Verdict verdict = effort.limit == Limit::none ? answer.verdict() : Verdict::unknown;
  set_verdict(record, verdict, effort.limit);
  if (verdict == Verdict::solved) set_cells(record, "solution", answer.solution.digits());
  if (answer.limit == Limit::none) record.set_integer("solutions", answer.solutions);
  if (answer.solutions > 1) record.set_boolean("solutions_is_bound", true);
  record.set_integer("clues", variant.givens.clues());
  if (options.given("stats")) record.set_integer("nodes", answer.nodes);
  if (verdict != Verdict::solved) {
    set_unrated(record, verdict);
  } else if (answer.solutions > 1) {
    record.set_text("unrated", "it has several solutions");
  } else {
    record.set_text("unrated", "Sudoku Explainer's scale does not apply to a variant; " +
                                   effort_in_words(effort));
    record.set_integer("trial_depth", effort.depth);
    record.set_integer("trial_rounds", effort.rounds);
  }
  return true;
}

}  // namespace puzzlelab::sudoku

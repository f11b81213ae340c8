#include <fmt/format.h>

#include "core/text.hpp"
#include "core/text_buffer.hpp"
#include "datasets/records/record.hpp"
#include "games/sudoku/text.hpp"
#include "games/sudoku/variants/diagram.hpp"
#include "games/sudoku/variants/iss.hpp"
#include "plugins/sudoku/parts.hpp"
#include "plugins/sudoku/variant.hpp"

namespace puzzlelab::sudoku {
namespace {

bool is_generated(const Record& record) {
  return record.has("restarts") || record.has("minimal") || record.has("symmetry");
}

bool is_unique(const Record& record) {
  return record.text("solutions") == "1" && !record.has("solutions_is_bound");
}

std::string count_in_words(const Record& record) {
  const bool is_bound = record.text("solutions_is_bound") == "true";
  return (is_bound ? "at least " : "") +
         count_of(parse_unsigned(record.text("solutions")).value_or(0), "solution");
}

// What is left to say beside the status and the solution.
std::string remark(const Record& record) {
  if (record.has("limit")) {
    return fmt::format("--{} ran out{}", record.text("limit"),
                       record.has("solutions") ? "; " + count_in_words(record) : "");
  }
  if (record.has("reason")) return std::string(record.text("reason"));
  return record.has("solution") && !is_unique(record) ? count_in_words(record) : "";
}

std::string picture(const Record& record, std::string_view cells) {
  return to_picture(parse_grid(cells, parse_box(record.text("box"))));
}

std::string indented(const std::string& lines) {
  std::string text;
  for (const std::string_view line : words(lines, "\n")) text += fmt::format("  {}\n", line);
  return text;
}

// The splitter reads its first line, and passes over the rest.
std::string variant_page(const Record& record) {
  const Variant variant = variant_in(record);
  std::string page = fmt::format("Variant: {}\n{}\n", iss_text(variant),
                                 indented(to_picture(variant, variant.givens)));
  const std::string_view solution = record.text("solution");
  if (record.has("all_solutions")) {
    for (const std::string_view one : words(record.text("all_solutions")))
      page += fmt::format("  {}\n", one);
  } else if (!solution.empty()) {
    const Grid grid = parse_grid(solution, variant.shape());
    page += fmt::format(
        "Solution:\n{}\n",
        indented(has_boxes(grid.shape()) ? to_picture(grid) : to_picture(variant, grid, false)));
  }
  const std::string note = remark(record);
  if (solution.empty())
    return fmt::format("{}Status: {}{}{}\n", page, record.text("status"), note.empty() ? "" : ": ",
                       note);
  return fmt::format("{}Status: solved, with {}\n", page,
                     note.empty() ? "a unique solution" : note);
}

std::string plain_page(const Record& record) {
  std::string page;
  const std::string_view solution = record.text("solution");
  if (record.has("puzzle") && solution != record.text("puzzle")) {
    const auto clues = parse_unsigned(record.text("clues")).value_or(0);
    page = fmt::format("Puzzle: {}\n{}\n", count_of(clues, "clue"),
                       picture(record, record.text("puzzle")));
  }
  const std::string note = remark(record);
  if (solution.empty()) {
    return fmt::format("{}Status: {}{}{}\n", page, record.text("status"), note.empty() ? "" : ": ",
                       note);
  }
  if (record.has("all_solutions")) {
    page += fmt::format("Status: solved, with {}\n", count_in_words(record));
    for (const std::string_view one : words(record.text("all_solutions"))) (page += one) += '\n';
    return page;
  }
  page += fmt::format("{}:\n{}", page.empty() ? "Grid" : "Solution", picture(record, solution));
  if (is_generated(record)) return page;
  return page +
         fmt::format("\nStatus: solved, with {}\n", note.empty() ? "a unique solution" : note);
}

}  // namespace

std::string puzzle_text(const Record& record) {
  return record.text("constraints").empty() ? std::string(record.text("puzzle"))
                                            : iss_text(variant_in(record));
}

void append_text_line(const Record& record, TextBuffer& out) {
  const auto add = [&](std::string_view text) {
    if (text.empty()) return;
    out.append("  ");
    out.append(text);
  };
  out.append(printable(record.text("id")));
  const std::string_view solution = record.text("solution");
  if (is_generated(record)) {
    add(puzzle_text(record));
    if (solution != record.text("puzzle")) add(solution);
    const std::optional<Shape> box = parse_box(record.text("box"));
    if (box && box != shape_of_size(box->size())) add("box " + box_name(*box));
    return;
  }
  add(record.text("status"));
  if (!record.has("all_solutions")) add(solution);
  add(remark(record));
  if (record.has("ignored")) add("not read: " + printable(record.text("ignored")));
  if (!record.has("all_solutions")) return;
  for (const std::string_view one : words(record.text("all_solutions"))) {
    out.append("\n  ");
    out.append(one);
  }
}

std::string text_page(const Record& record) {
  std::string page = record.text("constraints").empty() ? plain_page(record) : variant_page(record);
  if (!record.has("ignored")) return page;
  return fmt::format("{}  Not read, though it may hide a rule: {}.\n", page,
                     printable(record.text("ignored")));
}

}  // namespace puzzlelab::sudoku

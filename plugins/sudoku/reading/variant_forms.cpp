// The forms of variants. This only finds their texts; games/sudoku/variants/ reads them.
#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "datasets/records/json.hpp"
#include "games/sudoku/text.hpp"
#include "games/sudoku/variants/base64.hpp"
#include "games/sudoku/variants/forms.hpp"
#include "games/sudoku/variants/iss.hpp"
#include "plugins/sudoku/reading/cells.hpp"
#include "plugins/sudoku/reading/grid_splitter.hpp"

namespace puzzlelab::sudoku {
namespace {

constexpr std::size_t kMostLinesBeforeGrid = 4000;
constexpr std::string_view kAroundVariant = " \t,;\"<>";

// Follows the braces of one JSON object from line to line.
struct Braces {
  int depth = 0;
  char last = 0;            // Other than a space.
  std::size_t matched = 0;  // Of kGrid.
  bool has_grid = false;    // kGrid has been seen.
  std::string rule;         // A rule of f-puzzles that it has as a list or as true.

  // Gives the length of the line's part in the object.
  std::size_t read(std::string_view line) {
    constexpr std::string_view kGrid = "\"grid\":[[{";
    bool is_quoted = false;
    bool is_escaped = false;
    std::size_t opened = 0;
    std::string_view quoted;
    for (std::size_t at = 0; at < line.size(); ++at) {
      const char c = line[at];
      if (is_space(c)) continue;
      const bool starts_value = std::exchange(last, c) == ':' && !is_quoted && depth == 1;
      if (starts_value && (c == '[' || c == 't') && is_fpuzzles_rule(quoted)) rule = quoted;
      if (!has_grid) matched = c == kGrid[matched] ? matched + 1 : c == '"' ? 1 : 0;
      has_grid |= matched == kGrid.size();
      if (c == '"' && !is_escaped) {
        is_quoted = !is_quoted;
        if (is_quoted) opened = at + 1;
        if (!is_quoted) quoted = line.substr(opened, at - opened);
      }
      is_escaped = c == '\\' && !is_escaped;
      if (is_quoted) continue;
      if (c == '{') ++depth;
      if (c == '}' && --depth == 0) return at + 1;
    }
    return line.size();
  }
};

// What follows the brackets and commas of a JSON array.
std::string_view next_in_array(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(" \t[],"), text.size()));
}

// 0 unless the word is the cells of a grid.
int side_of(std::string_view word) {
  int side = kMinVariantSize;
  while (std::cmp_less(side * side, word.size())) ++side;
  const auto is_cell = [side](char c) { return digit_of(c).value_or(kMaxCells) <= side; };
  return std::cmp_equal(side * side, word.size()) && side <= kMaxSize &&
                 std::ranges::all_of(word, is_cell)
             ? side
             : 0;
}

bool is_full_grid(std::string_view word) { return side_of(word) != 0 && empty_cells(word) == 0; }

bool starts_variant(std::string_view word) {
  const std::optional<VariantForm> form = variant_form_of(word);
  // A word after a dot may be prose, and a link may end in a plain grid.
  if (form == VariantForm::iss) return word.find('~') != word.npos || word[1] <= 'Z';
  return form == VariantForm::link && (word.size() < 81 || word.find("N4I") != word.npos ||
                                       plain_cells(word.substr(word.size() - 81)) < 81);
}

std::string as_iss_givens(std::string_view cells) {
  Grid givens(usual_boxes(side_of(cells)));
  for (int cell = 0; cell < givens.shape().cells(); ++cell)
    givens[cell] = static_cast<std::uint8_t>(digit_of(cells[cell]).value_or(0));
  std::string text = ".Shape~" + size_name(givens.shape()) + iss_text({givens});
  if (const std::size_t place = text.find(".NoBoxes"); place != text.npos) text.erase(place, 8);
  return text;
}

// "[id] text [solution]". ISS text may have spaces in it, and its givens as a grid beside it.
std::optional<Line> variant_in_line(std::string_view text) {
  const std::vector<std::string_view> all = words(text, kAroundVariant);
  auto first = std::ranges::find_if(all, starts_variant);
  // Right after a grid, a word that starts with a dot is no prose.
  if (first == all.end() && all.size() >= 2 && side_of(all[all.size() - 2]) != 0 &&
      variant_form_of(all.back()) == VariantForm::iss)
    --first;
  if (first == all.end()) return std::nullopt;
  const bool is_iss = first->starts_with('.');
  Line line{is_iss ? Line::Kind::iss : Line::Kind::link, std::string(*first)};
  auto end = first + 1;
  for (; is_iss && end != all.end() && side_of(*end) == 0; ++end) {
    const bool is_item =
        end->starts_with('.') || end->find('~') != text.npos || line.text.ends_with('~');
    if (!is_item && *(end->data() - 1) != ' ') break;
    line.text += *end;
  }
  bool has_givens = !is_iss;
  for (auto word = all.begin(); word != all.end(); ++word) {
    if (word >= first && word < end) continue;
    if (is_full_grid(*word) && line.answer.empty()) {
      line.answer = *word;
    } else if (side_of(*word) != 0 && side_of(*word) <= kMaxVariantSize &&
               !std::exchange(has_givens, true)) {
      line.text += as_iss_givens(*word);
    } else if (variant_form_of(*word) ||
               plain_cells(*word) >= std::max<std::size_t>(16, word->size() - 2)) {
      line.fault = "the line has a variant and also " + quote(*word);
    } else if (word == all.begin() && *word != "Variant:") {
      line.label = word->substr(0, std::min<std::size_t>(200, word->find_last_not_of(':') + 1));
    }
  }
  return line;
}

// An object that holds the f-puzzles one may name it, and give its solution.
Line object_line(std::string json, const Braces& braces) {
  if (!braces.has_grid) {
    return {Line::Kind::grid, "",
            (braces.rule.empty() ? "the object has"
                                 : "the object has the rule " + quote(braces.rule) + ", but") +
                " no \"grid\" with an object for each cell, as in f-puzzles"};
  }
  Line line{Line::Kind::fpuzzles};
  try {
    Record holder;
    if (json.find("\"fpuzzles\"") != json.npos && json.size() <= kMaxVariantText)
      parse_json_record(json, holder);
    line.label = holder.text("id");
    if (is_full_grid(holder.text("solution"))) line.answer = holder.text("solution");
  } catch (const InputError&) {  // Its reader will name the damage.
  }
  line.text = std::move(json);
  return line;
}

bool may_continue_link(std::optional<std::string_view> line) {
  const std::string_view text = trim(line.value_or(""));
  const auto is_packed = [](char c) {
    return kBase64.find(c) != kBase64.npos || c == '%' || c == '=';
  };
  return !text.empty() && std::ranges::all_of(text, is_packed) && !variant_form_of(text) &&
         side_of(text) == 0;
}

// Mail and terminals wrap a long link. A pipe is waited for only if the link is not whole.
void join_wrapped_link(LineReader& lines, std::string& link) {
  if ((lines.ready() && !may_continue_link(lines.peek())) || !is_cut_short(link)) return;
  for (std::size_t width = 0; link.size() <= kMaxVariantText && may_continue_link(lines.peek());) {
    const std::string_view more = trim(*lines.next());
    link += more;
    if (more.size() < std::exchange(width, more.size())) return;
  }
}

}  // namespace

bool GridSplitter::scan_object(std::string_view first) {
  const std::uint64_t number = lines_->line_number();
  if (first.find("\"visual_elements\"") != first.npos) {
    add({Line::Kind::grid, "",
         "a puzzle of Sudoku-Bench has its rules as prose and drawings, which are not read"});
    return true;
  }
  if (number <= no_object_until_) return false;
  Braces ahead;
  const std::string own(first);  // Looking ahead may move the line.
  std::size_t length = ahead.read(own);
  Braces braces = ahead;
  for (std::size_t count = 0; ahead.depth > 0 && !ahead.has_grid && count < kMostLinesBeforeGrid;
       ++count) {
    const std::optional<std::string_view> next = lines_->peek(count);
    const bool is_in_list = ahead.last == '[' || (ahead.last == ',' && next == "{");
    if (!next || (next->starts_with('{') && !is_in_list)) break;
    ahead.read(*next);
    no_object_until_ = number + count + 1;
  }
  if (!ahead.has_grid && ahead.rule.empty()) return false;
  // An array may have several on a line.
  std::string_view rest = own;
  while (braces.depth == 0 && next_in_array(rest.substr(length)).starts_with('{')) {
    add(object_line(std::string(rest.substr(0, length)), braces));
    rest = next_in_array(rest.substr(length));
    length = (braces = {}).read(rest);
  }
  std::string json(rest.substr(0, length));
  json += next_in_array(rest.substr(length));
  // An object that is cut short ends where the next begins.
  const bool is_spread = !braces.has_grid;
  while (braces.depth > 0 && lines_->peek() &&
         (is_spread || lines_->peek()->find_first_of(" \t}]") == 0)) {
    if (lines_->peek()->starts_with("{\"size\"")) break;
    const std::string_view next = trim(*lines_->next());
    length = braces.read(next);
    if (json.size() <= kMaxVariantText)
      json.append(next.substr(0, length)).append(next_in_array(next.substr(length)));
  }
  Line line = object_line(std::move(json), braces);
  line.number = number;
  add(std::move(line));
  return true;
}

bool GridSplitter::scan_variant(std::string_view text) {
  // The page that `solve` and `generate` write has the whole puzzle in its first line.
  in_page_ = in_page_ && (text.empty() || text.starts_with("  ") || text == "Solution:" ||
                          text.starts_with("Status: "));
  if (in_page_) return true;
  text = trim(text);
  if (text.starts_with('#') || text.starts_with("//")) return false;
  if (chosen_ == "iss-file") {
    if (!text.empty()) add({Line::Kind::iss, std::string(text)});
    return true;
  }
  if (std::ranges::none_of(text, is_letter) && text != "{") return false;
  if (next_in_array(text).starts_with('{')) text = next_in_array(text);
  if (text.starts_with('{')) return scan_object(text);
  std::optional<Line> line = variant_in_line(text.substr(0, text.find(" # ")));
  if (!line) return false;
  in_page_ = text.starts_with("Variant: ");
  close_list();
  line->number = lines_->line_number();
  if (line->kind == Line::Kind::link && text.ends_with(line->text))
    join_wrapped_link(*lines_, line->text);
  add(*std::move(line));
  return true;
}

template <Line::Kind kKind>
Reading GridSplitter::variant(std::size_t first) {
  const Line& line = window_[first];
  if (line.kind != kKind || chosen_ == "iss-file") return std::nullopt;
  return Found{1, line.text, line.fault, line.label, line.answer};
}
template Reading GridSplitter::variant<Line::Kind::iss>(std::size_t);
template Reading GridSplitter::variant<Line::Kind::fpuzzles>(std::size_t);
template Reading GridSplitter::variant<Line::Kind::link>(std::size_t);

Reading GridSplitter::iss_file(std::size_t first) {
  if (chosen_ != "iss-file") return std::nullopt;
  Found found{1, window_[first].text};
  while (look(first + 1) != nullptr) {
    if (found.text.size() <= kMaxVariantText) found.text += window_[first + 1].text;
    window_.pop_back();
  }
  return found;
}

}  // namespace puzzlelab::sudoku

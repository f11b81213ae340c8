#include "games/sudoku/variants/diagram.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "core/text.hpp"
#include "games/sudoku/text.hpp"
#include "games/sudoku/variants/words.hpp"

namespace puzzlelab::sudoku {
namespace {

// A view that outlives the text.
std::string_view lasting_character(char ascii) {
  static const std::string all = [] {
    std::string text;
    for (char c = 0; c < 127; ++c) text += c;
    return text;
  }();
  return std::string_view(all).substr(ascii, 1);
}

// Whether walls can show it: it hangs together, and no cage that is drawn overlaps it.
bool can_outline(const Constraint& c, const std::vector<int>& cages, int size) {
  std::vector<int> reached{c.cells[0]};
  for (std::size_t i = 0; i < reached.size(); ++i) {
    for (const int cell : c.cells) {
      if (are_side_neighbours(size, reached[i], cell) && std::ranges::count(reached, cell) == 0)
        reached.push_back(cell);
    }
  }
  return reached.size() == c.cells.size() &&
         std::ranges::all_of(reached, [&](int cell) { return cages[cell] < 0; });
}

}  // namespace

Diagram::Diagram(const Variant& variant, int cell_width, bool has_unicode)
    : size_(variant.size()),
      width_(cell_width),
      has_unicode_(has_unicode),
      rows_(2 * size_ + 1, std::vector<Glyph>(size_ * (width_ + 1) + 4)) {
  std::vector<int> cages(variant.shape().cells(), -1);
  std::vector<const Constraint*> shown;
  for (const Constraint& c : variant.constraints) {
    if (c.rule == Rule::jigsaw || cells_of(c).empty()) continue;
    const bool is_outlined = c.rule == Rule::cage && can_outline(c, cages, size_);
    for (const int cell : c.cells) {
      if (is_outlined) cages[cell] = static_cast<int>(shown.size());
    }
    shown.push_back(&c);
    notes_.push_back({label_of(c, size_), cells_of(c), is_outlined});
  }
  draw_walls(variant, cages);
  draw_corners();
  for (std::size_t i = 0; i < shown.size(); ++i) {
    const Constraint& c = *shown[i];
    if (notes_[i].is_drawn) continue;
    notes_[i].is_drawn = draw_mark(c);
    if (!notes_[i].is_drawn) draw_line(c, notes_[i]);
  }
  // A sum stands at the left end of its cage's top wall, where no mark does unless cells are
  // narrow.
  for (std::size_t i = 0; i < shown.size(); ++i) {
    if (shown[i]->rule != Rule::cage || !notes_[i].is_drawn) continue;
    const int first = std::ranges::min(shown[i]->cells);
    const std::string sum = std::to_string(shown[i]->number);
    if (sum.size() > 3) notes_[i].is_drawn = false;
    if (sum.size() <= 3)
      write(y_of(first) - 1, x_of(first) - std::max(width_ / 2, static_cast<int>(sum.size())), sum,
            Part::clue);
  }
}

void Diagram::write(int y, int x, std::string_view ascii, Part part, int line) {
  for (const char c : ascii) rows_[y].at(x++) = {lasting_character(c), part, line};
}

void Diagram::draw_walls(const Variant& variant, const std::vector<int>& cages) {
  // None, faint, thin, dashed and heavy; upright and then level.
  constexpr std::array<std::string_view, 10> kAscii{" ", " ", "|", ":", "#",
                                                    " ", " ", "-", "~", "="};
  constexpr std::array<std::string_view, 10> kLines{" ", "┊", "│", "┇", "┃",
                                                    " ", "┈", "─", "╍", "━"};
  const std::vector<int> regions = regions_of(variant);
  const bool has_cages = std::ranges::max(cages) >= 0;
  const auto wall = [&](int a, int b, bool is_edge, bool is_level) {
    const bool in_one_cage = !is_edge && cages[a] == cages[b] && cages[a] >= 0;
    const int kind = is_edge || regions[a] != regions[b] ? (in_one_cage ? 3 : 4)
                     : cages[a] != cages[b]              ? 2
                     : has_cages                         ? 0
                                                         : 1;
    return Glyph{(has_unicode_ ? kLines : kAscii).at(kind + (is_level ? 5 : 0)),
                 kind > 1 ? Part::wall : Part::faint};
  };
  for (int line = 0; line <= size_; ++line) {
    const bool is_edge = line == 0 || line == size_;
    for (int place = 0; place < size_; ++place) {
      rows_[2 * place + 1][line * (width_ + 1)] =
          wall(place * size_ + line - 1, place * size_ + line, is_edge, false);
      std::fill_n(&rows_[2 * line][place * (width_ + 1) + 1], width_,
                  wall((line - 1) * size_ + place, line * size_ + place, is_edge, true));
    }
  }
}

void Diagram::draw_corners() {
  // By the arms that they have: 1 up, 2 down, 4 left and 8 right. Heavy arms hide thin ones.
  constexpr std::array<std::string_view, 16> kThin{"·", "╵", "╷", "│", "╴", "┘", "┐", "┤",
                                                   "╶", "└", "┌", "├", "─", "┴", "┬", "┼"};
  constexpr std::array<std::string_view, 16> kHeavy{"·", "╹", "╻", "┃", "╸", "┛", "┓", "┫",
                                                    "╺", "┗", "┏", "┣", "━", "┻", "┳", "╋"};
  for (int y = 0; y <= 2 * size_; y += 2) {
    for (int x = 0; x <= size_ * (width_ + 1); x += width_ + 1) {
      const std::array arms{y > 0 ? rows_[y - 1][x] : Glyph(),
                            y < 2 * size_ ? rows_[y + 1][x] : Glyph(),
                            x > 0 ? rows_[y][x - 1] : Glyph(), rows_[y][x + 1]};
      int walls = 0;
      int heavy = 0;
      for (int arm = 0; arm < 4; ++arm) {
        if (arms[arm].part != Part::wall) continue;
        walls |= 1 << arm;
        if (arms[arm].text != "│" && arms[arm].text != "─") heavy |= 1 << arm;
      }
      const std::string_view ascii = walls == 0 ? "." : "+";
      rows_[y][x] = {!has_unicode_ ? ascii
                     : heavy != 0  ? kHeavy.at(heavy)
                                   : kThin.at(walls),
                     walls == 0 ? Part::faint : Part::wall};
    }
  }
}

// False if it has no mark of its own, or if another has taken the place.
bool Diagram::draw_mark(const Constraint& c) {
  if (c.cells.empty() || c.rule == Rule::nfa) return false;
  const int first = c.cells.front();
  const int last = c.cells.back();
  const std::string label = label_of(c, size_);
  const auto put = [this](int y, int x, std::string_view text) {
    if (rows_[y][x].part == Part::clue || text.size() > 3) return false;
    write(y, x, text, Part::clue);
    return true;
  };
  if (c.rule >= Rule::white_dot && c.rule <= Rule::v) {
    const int y = (y_of(first) + y_of(last)) / 2;
    const int x = (x_of(first) + x_of(last)) / 2;
    const bool is_white = c.rule == Rule::white_dot;
    if (c.rule >= Rule::x) return put(y, x, label);
    if (!put(y, x, is_white ? "o" : "*")) return false;
    if (has_unicode_) rows_[y][x].text = is_white ? "○" : "●";
    return true;
  }
  if (c.rule == Rule::sandwich) {
    const std::string sum = std::to_string(c.number);
    return y_of(first) == y_of(last) ? put(y_of(first), size_ * (width_ + 1) + 1, sum)
                                     : put(2 * size_, x_of(first), sum);
  }
  if (label == "even" || label == "odd") {
    return put(y_of(first), x_of(first) - 1, label == "even" ? "[" : "{") &&
           put(y_of(first), x_of(first) + 1, label == "even" ? "]" : "}");
  }
  return false;
}

void Diagram::draw_line(const Constraint& c, Note& note) {
  const int line = ++lines_;
  constexpr std::array kJoined{Rule::diagonal,        Rule::thermo, Rule::renban,
                               Rule::region_sum_line, Rule::arrow,  Rule::whisper,
                               Rule::palindrome,      Rule::between};
  for (std::size_t i = 1; i < c.cells.size() && std::ranges::count(kJoined, c.rule) > 0; ++i)
    join(c.cells[i - 1], c.cells[i], c.rule == Rule::thermo, line);
  // Past the alphabet, and for a negative rule, the list alone has it.
  constexpr std::string_view kLetters = "abcdefghijkmnpqrstuwyz";
  if (c.rule == Rule::diagonal || note.label.starts_with("not ")) return void(--lines_);
  if (std::cmp_greater(line, kLetters.size())) return;
  const std::string_view letter = kLetters.substr(line - 1, 1);
  note.label = fmt::format("{} {}", letter, note.label);
  for (std::size_t i = 0; i < note.cells.size(); ++i) {
    const int y = y_of(note.cells[i]);
    const int x = x_of(note.cells[i]);
    const bool is_end = i == 0 || i + 1 == note.cells.size();
    const bool is_bulb = c.rule == Rule::between ? is_end
                         : c.rule == Rule::arrow ? std::cmp_less(i, c.number)
                                                 : c.rule == Rule::thermo && i == 0;
    if (is_bulb && rows_[y][x - 1].text == " " && rows_[y][x + 1].text == " ") {
      write(y, x - 1, "(", Part::line, line);
      write(y, x + 1, ")", Part::line, line);
    }
    const int place = rows_[y][x - width_ / 2].text == " " ? x - width_ / 2 : x + width_ / 2;
    if (rows_[y][place].text == " ") write(y, place, letter, Part::line, line);
  }
}

void Diagram::join(int a, int b, bool rises, int line) {
  const int down = b / size_ - a / size_;
  const int right = b % size_ - a % size_;
  if (std::max(std::abs(down), std::abs(right)) != 1) return;
  const int y = y_of(a) + down;
  const int x = (x_of(a) + x_of(b)) / 2;
  if (rows_[y][x].part == Part::clue) return;
  std::string_view text = down == right ? "\\" : "/";
  if (down == 0) text = !rises ? "-" : right > 0 ? "<" : ">";
  if (right == 0) text = !rises ? "|" : down > 0 ? "^" : "v";
  if (down != 0 && right != 0 && rows_[y][x].part == Part::line && rows_[y][x].text != text)
    text = "x";
  write(y, x, text, Part::line, line);
}

std::string to_picture(const Variant& variant, const Grid& grid, bool with_words) {
  if (variant.is_plain()) return to_picture(grid);
  constexpr int kWidth = 5;
  const Diagram diagram(variant, kWidth, false);
  std::string picture;
  for (int y = 0; y < std::ssize(diagram.rows()); ++y) {
    std::string line;
    for (const Diagram::Glyph& glyph : diagram.rows()[y]) line += glyph.text;
    for (int column = 0; column < variant.size() && y % 2 == 1; ++column) {
      line[column * (kWidth + 1) + 1 + kWidth / 2] =
          symbol_of(grid[y / 2 * variant.size() + column]);
    }
    picture += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  if (!with_words) return picture;
  picture += rules_in_words(variant) + '\n';
  for (const Diagram::Note& note : diagram.notes()) {
    if (note.is_drawn) continue;
    picture += note.label + ':';
    for (const int cell : note.cells) picture += ' ' + cell_name(variant.shape(), cell);
    picture += '\n';
  }
  return picture;
}

}  // namespace puzzlelab::sudoku

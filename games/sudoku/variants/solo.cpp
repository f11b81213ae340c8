// Game ids of Simon Tatham's Solo: "PARAMS:GRID[,REGIONS][,CAGES,SUMS]".
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/sudoku/variants/forms.hpp"
#include "games/sudoku/variants/iss.hpp"

namespace puzzlelab::sudoku {
namespace {

// 0 if none stands there.
int take_solo_number(std::string_view& text) {
  int number = 0;
  for (; !text.empty() && is_digit(text[0]); text.remove_prefix(1)) {
    number = std::min(number * 10 + (text[0] - '0'), 9999);
  }
  return number;
}

struct SoloParameters {
  Shape boxes;
  bool jigsaw = false;
  bool diagonals = false;
  bool killer = false;
};

SoloParameters read_solo_parameters(std::string_view text) {
  const std::string named = "Solo's game " + quote(text);
  const int first = take_solo_number(text);
  SoloParameters game{{first, first}};
  if (text.size() > 1 && text[0] == 'x' && is_digit(text[1])) {
    text.remove_prefix(1);
    game.boxes.box_columns = take_solo_number(text);
  } else if (text.find('j') != text.npos) {
    game.boxes.box_rows = 1;
  }
  // The symmetry of the clues and the difficulty are no rules.
  if (const std::size_t odd = text.find_first_not_of("jxkarm248dtbieu"); odd != text.npos) {
    throw InputError(fmt::format("{} has the unknown rule {}", named, quote(text.substr(odd, 1))));
  }
  game.jigsaw =
      text.find('j') != text.npos || game.boxes.box_columns == 1 || game.boxes.box_rows == 1;
  game.diagonals = text.find('x') != text.npos;
  game.killer = text.find('k') != text.npos;
  if (game.boxes.size() < kMinVariantSize || game.boxes.size() > kMaxVariantSize) {
    throw InputError(named + " is not of a size from 4x4 to 16x16");
  }
  return game;
}

// A number fills a cell, and a letter passes over some.
std::vector<int> read_solo_cells(std::string_view text, int count, std::string_view what) {
  std::vector<int> cells;
  while (!text.empty() && std::ssize(cells) <= count) {
    const char c = text[0];
    if (is_digit(c)) {
      cells.push_back(take_solo_number(text));
      continue;
    }
    if (c != '_' && (c < 'a' || c > 'z'))
      throw InputError(fmt::format("stray character {} in Solo's {}", quote({&c, 1}), what));
    if (c != '_') cells.resize(cells.size() + (c - 'a' + 1));
    text.remove_prefix(1);
  }
  if (std::ssize(cells) == count) return cells;
  throw InputError(fmt::format("too {} cells in Solo's {}: the grid has {}",
                               std::ssize(cells) < count ? "few" : "many", what, count));
}

// Labels each cell with the first of those that no wall parts it from. The borders between side
// neighbours come row by row, and then the others column by column.
std::vector<int> read_solo_walls(std::string_view text, int size, std::string_view what) {
  const int half = size * (size - 1);
  std::vector<bool> open;
  for (const int long_run : {25, 26}) {  // Solo's versions differ on what 'z' stands for.
    if (std::ssize(open) == 2 * half + 1) break;
    open.clear();
    for (const char c : text) {
      if (c != '_' && (c < 'a' || c > 'z'))
        throw InputError(fmt::format("stray character {} in Solo's {}", quote({&c, 1}), what));
      if (c != '_') open.resize(open.size() + (c == 'z' ? long_run : c - 'a' + 1), true);
      if (c != 'z') open.push_back(false);
    }
  }
  if (std::ssize(open) != 2 * half + 1)
    throw InputError(fmt::format("the walls of Solo's {} do not fit the grid", what));
  std::vector<int> labels(static_cast<std::size_t>(size) * size);
  std::iota(labels.begin(), labels.end(), 0);
  for (int border = 0; border < 2 * half; ++border) {
    if (!open[border]) continue;
    const int line = border % half / (size - 1);
    const int step = border % (size - 1);
    const int cell = border < half ? line * size + step : step * size + line;
    const int one = labels[cell];
    const int other = labels[cell + (border < half ? 1 : size)];
    std::ranges::replace(labels, int{std::max(one, other)}, int{std::min(one, other)});
  }
  return labels;
}

void add_solo_cages(Variant& variant, const std::vector<int>& labels,
                    const std::vector<int>& sums) {
  for (int first = 0; first < std::ssize(labels); ++first) {
    Constraint cage{Rule::all_different};
    for (int cell = first; cell < std::ssize(labels); ++cell) {
      if (labels[cell] != first) continue;
      cage.cells.push_back(cell);
      if (sums[cell] == 0) continue;
      if (cage.number != 0)
        throw InputError("the cage at " + cell_name(variant.shape(), first) + " has two sums");
      cage.rule = Rule::cage;
      cage.number = sums[cell];
    }
    if (!cage.cells.empty()) variant.constraints.push_back(std::move(cage));
  }
}

}  // namespace

Variant read_solo(std::string_view id) {
  const std::size_t colon = id.find(':');
  if (colon == id.npos || id.size() > kMaxVariantText)
    throw InputError(quote(id) + " is no game id of Solo");
  const SoloParameters game = read_solo_parameters(id.substr(0, colon));
  const std::vector<std::string_view> parts = split(id.substr(colon + 1), ',');
  const std::size_t expected = 1 + (game.jigsaw ? 1 : 0) + (game.killer ? 2 : 0);
  if (parts.size() != expected) {
    throw InputError(fmt::format("Solo's game {} has {} between commas, not {}",
                                 quote(id.substr(0, colon)), count_of(expected, "part"),
                                 parts.size()));
  }
  const int size = game.boxes.size();
  Variant variant{Grid(without_boxes(size))};
  const std::vector<int> digits = read_solo_cells(parts[0], size * size, "givens");
  std::vector<int> regions(digits.size());
  for (int cell = 0; cell < size * size; ++cell) {
    if (digits[cell] > size)
      throw InputError(fmt::format("{} holds {}, but the digits end at {}",
                                   cell_name(game.boxes, cell), digits[cell], size));
    variant.givens[cell] = static_cast<std::uint8_t>(digits[cell]);
    regions[cell] = game.boxes.box_of(cell);
  }
  set_regions(variant, game.jigsaw ? read_solo_walls(parts[1], size, "regions") : regions);
  for (const int direction : {1, -1}) {
    if (game.diagonals) variant.constraints.push_back(diagonal_constraint(size, direction));
  }
  if (game.killer) {
    add_solo_cages(variant, read_solo_walls(parts[expected - 2], size, "cages"),
                   read_solo_cells(parts.back(), size * size, "sums"));
  }
  require_well_formed(variant);
  return variant;
}

}  // namespace puzzlelab::sudoku

// A variant drawn in characters, for a terminal or a text file.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "games/sudoku/variants/variant.hpp"

namespace puzzlelab::sudoku {

// Cell (r, c) has its digit's place in line 2r + 1, at the middle of `cell_width` characters after
// column c * (cell_width + 1). The walls of regions are heavy, and dashed within a cage; those of
// cages are thin. A line crosses the walls between its cells, which bear its letter.
class Diagram {
 public:
  enum class Part : std::uint8_t { faint, wall, clue, line };
  struct Glyph {
    std::string_view text = " ";
    Part part = Part::faint;
    int line = 0;  // Lines are numbered, so that neighbours may get different colours.
  };

  // The width is 3 or 5.
  Diagram(const Variant& variant, int cell_width, bool has_unicode);

  const std::vector<std::vector<Glyph>>& rows() const { return rows_; }

  // "a thermo", "cage 15": each constraint that has cells, and whether the drawing says it all.
  struct Note {
    std::string label;
    std::vector<int> cells;
    bool is_drawn = false;
  };
  const std::vector<Note>& notes() const { return notes_; }

 private:
  int y_of(int cell) const { return cell / size_ * 2 + 1; }
  int x_of(int cell) const { return cell % size_ * (width_ + 1) + 1 + width_ / 2; }
  void write(int y, int x, std::string_view ascii, Part part, int line = 0);
  void draw_walls(const Variant& variant, const std::vector<int>& cages);
  void draw_corners();
  bool draw_mark(const Constraint& constraint);
  void draw_line(const Constraint& constraint, Note& note);
  void join(int a, int b, bool rises, int line);

  int size_;
  int width_;
  bool has_unicode_;
  int lines_ = 0;
  std::vector<std::vector<Glyph>> rows_;
  std::vector<Note> notes_;
};

// The diagram with the grid's digits, a list of what it cannot show, and the rules in words. Each
// line ends in a newline. A plain Sudoku has its usual picture.
std::string to_picture(const Variant& variant, const Grid& grid, bool with_words = true);

}  // namespace puzzlelab::sudoku

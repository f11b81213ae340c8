// What one line of a Sudoku file holds, judged on its own.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlelab::sudoku {

struct Line {
  enum class Kind : std::uint8_t {
    gap,    // A blank line or a comment.
    rule,   // A border between boxes.
    prose,  // `text` is the line.
    row,    // `text` has one character a cell, as has a grid's.
    grid,
    solo,
    ksudoku,
    iss,  // In these three, `text` is a variant's.
    fpuzzles,
    link,
  };

  Kind kind = Kind::gap;
  std::string text = {};
  std::string fault = {};  // Why the row or grid is damaged, if only this line can tell.
  std::string label = {};
  std::string answer = {};
  std::string source = {};  // As it was written.
  std::uint64_t number = 0;
  int box_columns = 0;  // Of a row with bars between its boxes.
  bool bare = false;    // A spreadsheet row with nothing in any cell.
};

// Where a table's header puts the answers, seen from the puzzles.
enum class AnswerColumn : std::uint8_t { unknown, before, after };
AnswerColumn answer_column_of(std::string_view header);

// The whole grids that stand as words in a line, with their labels and answers. None if the line
// is of another kind.
std::vector<Line> find_grids(std::string_view text, AnswerColumn answers);

// Whether the cells stand in groups of one length, unlike figures.
bool is_evenly_written(std::string_view text);

// Any other line: cells, whether spaced, grouped or in a table's columns; a rule; or prose.
Line read_row(std::string_view text);

}  // namespace puzzlelab::sudoku

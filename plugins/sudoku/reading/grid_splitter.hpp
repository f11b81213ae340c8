// Cuts a file into Sudoku puzzles.
//
// A piece's text has one character a cell. Where the file draws boxes of an unusual shape, it
// begins with that shape: "3x2 ...". A variant's text is as it was written.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "datasets/input/scanner.hpp"
#include "plugins/sudoku/reading/line.hpp"

namespace puzzlelab::sudoku {

class GridSplitter final : public Scanner<GridSplitter, Line> {
 public:
  // `size` is 0 unless the user has said it. A solution below a puzzle is never taken for one; to
  // hand it over as the answer means waiting for the next grid, so that is optional.
  explicit GridSplitter(int size = 0, bool keep_answers = true, std::string_view form = "")
      : Scanner(form),
        size_(size),
        keep_answers_(keep_answers),
        quick_((size == 0 || size == 9) && (chosen_.empty() || chosen_ == "line")) {}

  bool next(LineReader& lines, Piece& piece) override;

 private:
  friend Scanner;

  // Classifying lines: scan.cpp. Rules are left out, and each innermost list of a nested list
  // counts as a line, however it is laid out.
  void scan(std::optional<std::string_view> raw);
  void scan_lists(std::string_view text);
  void close_list();
  void keep(Line line, std::string_view source);
  bool dashes_are_cells();
  // These two, in variant_forms.cpp, say whether they took the line.
  bool scan_variant(std::string_view text);
  bool scan_object(std::string_view first);

  // The forms: rows.cpp, saved_forms.cpp and variant_forms.cpp.
  Reading line(std::size_t first);
  Reading rows(std::size_t first);
  Reading solo(std::size_t first);
  Reading ksudoku(std::size_t first);
  template <Line::Kind kKind>
  Reading variant(std::size_t first);
  Reading iss_file(std::size_t first);
  static constexpr Form kForms[] = {{"line", &GridSplitter::line},
                                    {"rows", &GridSplitter::rows},
                                    {"solo", &GridSplitter::solo},
                                    {"ksudoku", &GridSplitter::ksudoku},
                                    {"iss", &GridSplitter::variant<Line::Kind::iss>},
                                    {"iss-file", &GridSplitter::iss_file},
                                    {"fpuzzles", &GridSplitter::variant<Line::Kind::fpuzzles>},
                                    {"link", &GridSplitter::variant<Line::Kind::link>}};

  // Titles, and the solutions below puzzles.
  bool next_quickly(LineReader& lines, Piece& piece);
  Reading next_puzzle();
  Reading between_puzzles();
  void taken(Found& found);
  Found read_prose(const std::string& text);
  bool is_answer(const Reading& grid);

  const int size_;
  const bool keep_answers_;
  const bool quick_;

  std::optional<std::string> list_;  // The items of a list that is still open.
  std::uint64_t list_line_ = 0;
  std::optional<bool> dashes_are_cells_;
  AnswerColumn answers_ = AnswerColumn::unknown;
  bool in_page_ = false;               // Below a variant, in the page that shows it.
  std::uint64_t no_object_until_ = 0;  // The last line that was searched for an f-puzzles grid.

  Reading held_;             // A grid that was read in search of an answer.
  std::string open_puzzle_;  // The last puzzle, until it has its answer.
  std::string heading_;      // "Grid 07", for the next grid.
  std::string title_;
  bool announced_ = false;  // A heading calls the next grid a solution.
  bool has_pairs_ = false;  // The last puzzle but one had its solution below it.
  bool has_grids_ = false;
  bool uses_labels_ = true;
  bool after_whole_line_ = false;  // The last line was a grid of its own.
  std::uint64_t line_after_grid_ = 0;
};

// The cells, after their box's shape if that is not the usual one.
std::string with_box(std::string cells, int box_columns);
// The word of a line that is a game id of Solo, or nothing.
std::string_view solo_id_in(std::string_view text);

}  // namespace puzzlelab::sudoku

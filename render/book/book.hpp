// Puzzles on paper, numbered through, with their answers at the back.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "datasets/records/record.hpp"
#include "jobs/game.hpp"
#include "render/drawing/cairo.hpp"

namespace puzzlelab::render {

// Lengths are in points.
struct BookStyle {
  std::string title;
  double width = 0;
  double height = 0;
  double inside_margin = 0;  // The least, at the spine. Odd pages have it on the left.
  int per_page = 4;          // 1, 2, 4 or 6.
  bool has_chapters = false;
  bool has_answers = true;
};

class Book {
 public:
  // The game has a drawer, and the records have winning solutions and outlive the book.
  Book(const Game& game, std::span<const Record> records, BookStyle style);

  // A page at a time, since 10,000 puzzles take over 100 MB.
  void write_html(const std::function<void(std::string_view)>& write) const;
  std::string pdf() const;

 private:
  // A page's puzzles, by their places in `records_`.
  struct Contents {
    std::size_t first;
    std::size_t count;
    std::string chapter;
    bool opens_chapter;
    bool is_answers;
  };

  void add_chapter(std::size_t first, std::size_t end, const std::string& name, bool is_answers);
  int figures_on_page(bool is_answers) const;
  Drawing figure(const Record& record, bool is_answer, double shape) const;
  void add_caption(Drawing& page, std::size_t place, Point corner, double width) const;
  Page page(std::size_t index) const;

  const Game& game_;
  BookStyle style_;
  std::vector<const Record*> records_;
  std::vector<Contents> pages_;
};

}  // namespace puzzlelab::render

#include "render/book/book.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/grade.hpp"
#include "core/text.hpp"
#include "render/book/embedded.hpp"
#include "render/drawing/svg.hpp"
#include "render/report/figures.hpp"
#include "render/template.hpp"

namespace puzzlelab::render {
namespace {

constexpr double kMargin = 36;
constexpr double kHeadingHeight = 32;
constexpr double kFootHeight = 18;
constexpr double kCaptionHeight = 15;
constexpr double kGap = 16;

// Puzzles with no grade come last.
std::size_t chapter_of(const Record* record) {
  return std::ranges::find(kGradeNames, record->text("grade")) - kGradeNames.begin();
}

// Three or more of one move, such as turns of the stock, are written once with their count.
std::string listed(const Moves& moves) {
  Moves parts;
  for (std::size_t first = 0, end = 0; first < moves.size(); first = end) {
    while (end < moves.size() && moves[end] == moves[first]) ++end;
    if (end - first < 3 || moves[first].size() == 1) end = first + 1;
    parts.push_back(end - first == 1 ? moves[first]
                                     : fmt::format("{}×{}", moves[first], end - first));
  }
  return joined(parts);
}

// Smaller where it would not fit.
Text fitted(Text text, double room) {
  const double needed = width_of(text.text, text.is_bold ? 1.14 : 1);
  if (needed * text.size > room) text.size = room / needed;
  return text;
}

}  // namespace

Book::Book(const Game& game, std::span<const Record> records, BookStyle style)
    : game_(game), style_(std::move(style)) {
  for (const Record& record : records) records_.push_back(&record);
  const auto chapter = [&](const Record* record) {
    return style_.has_chapters ? chapter_of(record) : kGradeNames.size();
  };
  std::stable_sort(records_.begin(), records_.end(),
                   [&](auto one, auto other) { return chapter(one) < chapter(other); });
  for (std::size_t first = 0, end = 0; first < records_.size(); first = end) {
    const std::size_t grade = chapter(records_[first]);
    while (end < records_.size() && chapter(records_[end]) == grade) ++end;
    add_chapter(first, end,
                grade < kGradeNames.size() ? capitalised(kGradeNames.at(grade))
                : first > 0                ? "Ungraded"
                                           : "",
                false);
  }
  if (style_.has_answers) add_chapter(0, records_.size(), "Answers", true);
}

int Book::figures_on_page(bool is_answers) const { return is_answers ? 6 : style_.per_page; }

void Book::add_chapter(std::size_t first, std::size_t end, const std::string& name,
                       bool is_answers) {
  const std::size_t most = figures_on_page(is_answers);
  for (std::size_t next = first; next < end; next += most)
    pages_.push_back({next, std::min(most, end - next), name, next == first, is_answers});
}

// `shape` is the width of its room over the height.
Drawing Book::figure(const Record& record, bool is_answer, double shape) const {
  const Drawer& drawer = *game_.playing.drawer;
  const std::unique_ptr<State> state = game_.open(record);
  if (!is_answer) return draw_puzzle(&drawer, *state);
  const Moves moves = state->split_moves(record.text("solution"));
  if (drawer.solution_fills_board) {
    for (const std::string& move : moves) state->play(move);
    return drawer.board(*state);
  }
  const std::string text = listed(moves);
  Drawing list{std::max(24.0, std::sqrt(1.5 * width_of(text, 1) * shape))};
  list.add_paragraph(moves.empty() ? "It is won as it stands." : text, 1);
  return list;
}

void Book::add_caption(Drawing& page, std::size_t place, Point corner, double width) const {
  const Record& record = *records_[place];
  std::string details = printable(record.text("grade"));
  // A place in some file would only be a second number.
  const std::string_view id = record.text("id");
  if (game_.noun == "deal" || !parse_unsigned(id))
    details =
        fmt::format("{} {}{}{}", game_.noun, printable(id), details.empty() ? "" : ", ", details);
  const double y = corner.y + 5;
  page.add(Text{{corner.x, y}, 11, std::to_string(place + 1), kBlack, true, Text::Align::start});
  if (!details.empty())
    page.add(
        fitted({{corner.x + width, y}, 8, details, kGrey, false, Text::Align::end}, 0.7 * width));
}

Page Book::page(std::size_t index) const {
  const Contents& contents = pages_[index];
  const bool is_odd = index % 2 == 0;
  const double left = is_odd ? style_.inside_margin : kMargin;
  const double width = style_.width - kMargin - style_.inside_margin;
  const double top = kMargin + kHeadingHeight;
  const double bottom = style_.height - kMargin;

  Drawing page{style_.width, style_.height};
  page.add(fitted({{left, kMargin + 8}, 12, style_.title, kBlack, true, Text::Align::start},
                  width - 110));
  if (!contents.chapter.empty()) {
    page.add(Text{{left + width, kMargin + 8},
                  contents.opens_chapter ? 18.0 : 11.0,
                  contents.chapter,
                  kBlack,
                  contents.opens_chapter,
                  Text::Align::end});
  }
  page.add(Polyline{{{left, kMargin + 21}, {left + width, kMargin + 21}}, {{}, kGrey, 0.5}});

  const int figures = figures_on_page(contents.is_answers);
  const int columns = figures <= 2 ? 1 : 2;
  const int rows = figures / columns;
  const double across = (width + kGap) / columns;
  const double down = (bottom - kFootHeight - top + kGap) / rows;
  const Point room{across - kGap, down - kGap - kCaptionHeight};
  for (int slot = 0; slot < static_cast<int>(contents.count); ++slot) {
    const std::size_t place = contents.first + slot;
    const Drawing drawn = figure(*records_[place], contents.is_answers, room.x / room.y);
    const double scale = std::min(room.x / drawn.width, room.y / drawn.height);
    const int row = slot / columns;
    const Point corner{left + across * (slot % columns) + (room.x - scale * drawn.width) / 2,
                       top + down * row};
    add_caption(page, place, corner, scale * drawn.width);
    page.place(drawn, {corner.x, corner.y + kCaptionHeight}, scale);
  }
  if (contents.is_answers && !game_.playing.drawer->solution_fills_board) {
    double y = bottom - 13;
    for (const std::string_view line : words(game_.playing.notation, ";")) {
      page.add(fitted({{left + width / 2, y}, 7, std::string(trim(line)), kGrey}, width - 50));
      y += 9;
    }
  }
  page.add(Text{{is_odd ? left + width : left, bottom - 4},
                9,
                std::to_string(index + 1),
                kBlack,
                false,
                is_odd ? Text::Align::end : Text::Align::start});
  return {std::move(page), contents.opens_chapter ? contents.chapter : ""};
}

void Book::write_html(const std::function<void(std::string_view)>& write) const {
  TemplateData data;
  data.text("title", style_.title);
  data.text("width", fmt::format("{:.2f}pt", style_.width))
      .text("height", fmt::format("{:.2f}pt", style_.height));
  const std::string frame = fill_template(embedded::book::book_html, data) + '\n';
  const std::size_t end = frame.rfind("</body>");
  write(frame.substr(0, end));
  for (std::size_t index = 0; index < pages_.size(); ++index)
    write("<section>" + to_svg(page(index).drawing, "pt", "") + "</section>");
  write(frame.substr(end));
}

std::string Book::pdf() const {
  return to_pdf(
      pages_.size(), [this](std::size_t index) { return page(index); }, style_.title);
}

}  // namespace puzzlelab::render

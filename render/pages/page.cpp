#include "render/pages/page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/state.hpp"
#include "core/text.hpp"
#include "render/pages/embedded.hpp"
#include "render/pages/layout.hpp"
#include "render/template.hpp"

namespace puzzlelab::render {
namespace {

void require_same_rules(const Game& game, const Record& first, const Record& other) {
  std::string_view what;
  if (game.open(first)->title() != game.open(other)->title()) what = "size";
  for (const std::string_view name : game.schema.rules()) {
    if (first.text(name) != other.text(name)) what = name;
  }
  if (what.empty()) return;
  throw InputError(fmt::format("a page has one board, but {0} {1} and {0} {2} differ in their {3}",
                               game.noun, quote(first.text("id")), quote(other.text("id")), what));
}

// Numbers in their order, and then names in theirs.
std::vector<const Record*> sorted_by_id(std::span<const Record> records) {
  std::vector<const Record*> sorted;
  for (const Record& record : records) sorted.push_back(&record);
  const auto key = [](const Record* record) {
    const std::string_view id = record->text("id");
    return std::pair(parse_unsigned(id).value_or(UINT64_MAX), id);
  };
  std::stable_sort(sorted.begin(), sorted.end(),
                   [&](auto one, auto other) { return key(one) < key(other); });
  return sorted;
}

std::int64_t characters_in(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

}  // namespace

std::string write_page(const Game& game, std::span<const Record> records, std::string_view title) {
  const PageLayout* layout = game.playing.page;
  const std::unique_ptr<State> first = game.open(records.front());
  TemplateData board = layout->board(*first);
  board.text("win", fill_template(embedded::pages::win_html, {}));

  TemplateData page;
  page.text("title", title.empty() ? first->title() : printable(title));
  page.text("noun", game.noun).flag("several", records.size() > 1);
  page.number("count", std::ssize(records));
  page.text("keys", layout->keys);
  int number = 0;
  std::int64_t longest_id = 0;
  std::int64_t longest_move = 0;
  for (const Record* each : sorted_by_id(records)) {
    const Record& record = *each;
    require_same_rules(game, records.front(), record);
    const std::unique_ptr<State> start = game.open(record);
    TemplateData& deal = page.add_to("deals").number("deal", ++number);
    deal.flag("first", each == &records.front());
    longest_id = std::max(longest_id, characters_in(record.text("id")));
    deal.text("id", printable(record.text("id"))).text("grade", printable(record.text("grade")));
    for (const std::string& move : layout->solution(*start, record.text("solution"))) {
      deal.add_to("moves").text("move", move);
      longest_move = std::max(longest_move, characters_in(move));
    }
    int index = 0;
    for (const int value : layout->deal(*start)) {
      if (value != 0) deal.add_to("numbers").number("n", index).number("value", value);
      if (number == 1) page.add_to("zeros").number("n", index);
      ++index;
    }
  }
  page.number("longest_id", longest_id).number("longest_move", longest_move);
  page.text("style", fill_template(embedded::pages::page_css, page) +
                         fill_template(layout->shared_style, {}) +
                         fill_template(layout->style, board));
  page.text("board", fill_template(layout->markup, board));
  return fill_template(embedded::pages::page_html, page) + '\n';
}

}  // namespace puzzlelab::render

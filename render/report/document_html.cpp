#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "core/text.hpp"
#include "core/version.hpp"
#include "render/plot/plot.hpp"
#include "render/report/document.hpp"
#include "render/report/embedded.hpp"

namespace puzzlelab::render {
namespace {

std::string element(std::string_view tag, std::string_view text) {
  return fmt::format("<{0}>{1}</{0}>", tag, escape_markup(text));
}

// A number stays with its per cent sign.
std::string unbroken(std::string_view text) {
  std::string html = escape_markup(text);
  for (std::size_t space = 0; (space = html.find(" %", space)) != std::string::npos;)
    html.replace(space, 1, "&nbsp;");
  return html;
}

std::string html_of(const Paragraph& paragraph) {
  const std::vector<std::string_view> pieces = split(paragraph.text, '`');
  if (pieces.size() % 2 == 0) return "<p>" + unbroken(paragraph.text) + "</p>\n";
  std::string html = "<p>";
  for (std::size_t index = 0; index < pieces.size(); ++index)
    html += index % 2 == 0 ? unbroken(pieces[index]) : element("code", pieces[index]);
  return html + "</p>\n";
}

std::string html_of(const Heading& heading) { return element("h2", heading.text) + "\n"; }
std::string html_of(const Plot& plot) { return figure_html(plot); }
std::string html_of(const BarChart& chart) { return figure_html(chart); }

std::string html_of(const Verbatim& verbatim) {
  std::string html = "<pre>";
  for (const std::string_view line : words(verbatim.text, "\n")) html += escape_markup(line) + "\n";
  return html + "</pre>\n";
}

std::string html_of(const Facts& facts) {
  std::string html = "<dl>\n";
  for (const Facts::Row& row : facts.rows) {
    html += element("dt", row.name);
    html += row.is_verbatim ? "<dd>" + element("code", row.value) + "</dd>\n"
                            : "<dd>" + unbroken(row.value) + "</dd>\n";
  }
  return html + "</dl>\n";
}

// The ends of a range such as "1 % to 2 %", between which a line may break; or else the whole.
std::vector<std::string_view> range_ends(std::string_view cell) {
  const std::size_t to = cell.find(" to ");
  if (to == std::string_view::npos) return {cell};
  return {cell.substr(0, to + 3), cell.substr(to + 4)};
}

// The narrowest page, in rem, on which the table fits with no number broken.
int least_page_width(const Table& table) {
  constexpr double kCharacter = 0.52;  // These follow the style sheet.
  constexpr double kPadding = 0.7;
  constexpr double kMargins = 1.4;
  constexpr std::size_t kLongestWord = 12;
  double width = kMargins;
  for (std::size_t column = 0; column < table.alignment.size(); ++column) {
    std::size_t longest = 0;
    const auto measure = [&](const std::vector<std::string_view>& pieces, std::size_t most) {
      for (const std::string_view piece : pieces)
        longest = std::max(longest, std::min(piece.size(), most));
    };
    measure(words(table.header[column]), SIZE_MAX);
    for (const std::vector<std::string>& row : table.rows)
      measure(range_ends(row[column]), table.alignment[column] == 'r' ? SIZE_MAX : kLongestWord);
    width += kPadding + kCharacter * static_cast<double>(longest);
  }
  // A page of over 30 rem has wider margins, and one of over 48 larger type.
  if (width > 29) width += 1;
  return static_cast<int>(std::ceil(width * 1.2 > 48 ? width * 1.2 : width));
}

std::string html_of(const Table& table) {
  std::string html = fmt::format(R"(<table class="w{}">)", least_page_width(table));
  if (!table.title.empty()) html += element("caption", table.title);
  const auto kind = [&](std::size_t column) { return table.alignment[column]; };
  html += "<thead><tr>";
  for (std::size_t column = 0; column < table.header.size(); ++column)
    html += fmt::format(R"(<th class="{}">{}</th>)", kind(column), unbroken(table.header[column]));
  html += "</tr></thead>\n";
  for (const std::vector<std::string>& row : table.rows) {
    html += "<tr>";
    for (std::size_t column = 0; column < row.size(); ++column) {
      std::vector<std::string> ends;
      for (const std::string_view end : range_ends(row[column])) ends.push_back(escape_markup(end));
      html += fmt::format(R"(<td class="{}" data-name="{}">{}</td>)", kind(column),
                          escape_markup(table.header[column]), joined(ends, " <wbr>"));
    }
    html += "</tr>\n";
  }
  return html + "</table>\n";
}

// Where a table does not fit, each row becomes a block of named values.
std::string stacking_rules(const Document& document) {
  constexpr int kWidestPage = 64;
  std::set<int> widths;
  for (const Block& block : document.blocks) {
    if (const auto* table = std::get_if<Table>(&block)) widths.insert(least_page_width(*table));
  }
  std::string rules;
  for (const int width : widths) {
    rules += fmt::format(
        "@media screen{} {{ .w{} {{ --row: flex; --block: block; --head: none; --align: left; "
        "--bold: 600; }} }}\n",
        width > kWidestPage ? "" : fmt::format(" and (max-width: {}rem)", width), width);
  }
  return rules;
}

}  // namespace

std::string to_html(const Document& document) {
  std::string body;
  bool among_figures = false;  // Neighbouring figures share a row where there is room.
  for (const Block& block : document.blocks) {
    const bool is_figure =
        std::holds_alternative<Plot>(block) || std::holds_alternative<BarChart>(block);
    if (is_figure != among_figures) body += is_figure ? "<div class=\"figures\">\n" : "</div>\n";
    among_figures = is_figure;
    body += std::visit([](const auto& kind) { return html_of(kind); }, block);
  }
  if (among_figures) body += "</div>\n";
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}</title>
<style>
{1}{4}</style>
</head>
<body>
<h1>{0}</h1>
{2}<footer>puzzlelab {3}</footer>
</body>
</html>
)",
                     escape_markup(document.title), embedded::report::report_css, body, version(),
                     stacking_rules(document));
}

}  // namespace puzzlelab::render

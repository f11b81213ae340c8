#include <algorithm>
#include <array>
#include <cmath>

#include "core/text.hpp"
#include "render/plot/plot.hpp"
#include "render/report/document.hpp"

namespace puzzlelab::render {
namespace {

constexpr std::size_t kLineWidth = 80;
constexpr int kBarWidth = 36;

std::string padded(std::string_view text, std::size_t width, char alignment = 'l') {
  const std::string shown = printable(text);
  const std::string padding(width - std::min(width, character_count(shown)), ' ');
  return alignment == 'l' ? shown + padding : padding + shown;
}

// Lines after the first are indented.
std::string wrapped(std::string_view text, std::size_t indent) {
  std::string lines;
  std::size_t column = indent;
  const std::string shown = printable(text);
  for (const std::string_view word : words(shown)) {
    if (column > indent) {
      const bool fits = column + 1 + character_count(word) <= kLineWidth || word.starts_with('%');
      lines += fits ? " " : "\n" + std::string(indent, ' ');
      column = fits ? column + 1 : indent;
    }
    lines += word;
    column += character_count(word);
  }
  return lines + "\n";
}

std::string bar_of(double share) {
  constexpr std::array<std::string_view, 8> kEighths{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  const long eighths = share > 0 ? std::max(1L, std::lround(share * kBarWidth * 8)) : 0;
  std::string bar;
  for (long full = eighths / 8; full > 0; --full) bar += "█";
  return bar.append(kEighths[eighths % 8]);
}

std::string underlined(std::string_view title, char rule) {
  const std::string shown = printable(title);
  return shown + "\n" + std::string(std::min(character_count(shown), kLineWidth), rule) + "\n";
}

std::string text_of(const Heading& heading) { return underlined(heading.text, '-'); }
std::string text_of(const Paragraph& paragraph) { return wrapped(paragraph.text, 0); }
std::string text_of(const Plot& /*plot*/) { return {}; }

std::string text_of(const Verbatim& verbatim) {
  std::string lines;
  for (const std::string_view line : words(verbatim.text, "\n"))
    lines += "  " + printable(line) + "\n";
  return lines;
}

std::string text_of(const Facts& facts) {
  std::size_t width = 0;
  for (const Facts::Row& row : facts.rows) width = std::max(width, character_count(row.name) + 2);
  std::string lines;
  for (const Facts::Row& row : facts.rows) {
    lines += padded(row.name, width) +
             (row.is_verbatim ? printable(row.value) + "\n" : wrapped(row.value, width));
  }
  return lines;
}

std::string text_of(const Table& table) {
  std::vector<std::size_t> widths(table.alignment.size());
  const auto measure = [&](const std::vector<std::string>& row) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], character_count(row[column]));
    }
  };
  std::string lines = table.title.empty() ? "" : printable(table.title) + "\n";
  const auto write = [&](const std::vector<std::string>& row) {
    if (row.empty()) return;
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      line += "  " + padded(row[column], widths[column], table.alignment[column]);
    }
    lines += line.erase(line.find_last_not_of(' ') + 1) + "\n";
  };
  measure(table.header);
  std::for_each(table.rows.begin(), table.rows.end(), measure);
  write(table.header);
  std::for_each(table.rows.begin(), table.rows.end(), write);
  return lines;
}

std::string text_of(const BarChart& chart) {
  if (!chart.in_terminal) return {};
  double longest = 0;
  for (const Bar& bar : chart.bars) longest = std::max(longest, bar.value);
  Table table{chart.title, chart.layout == BarChart::Layout::rows ? "lrl" : "rrl", {}};
  for (const Bar& bar : chart.bars) {
    table.rows.push_back({bar.label, bar.text, bar_of(longest > 0 ? bar.value / longest : 0)});
  }
  return text_of(table);
}

}  // namespace

void Document::add(Block block) { blocks.push_back(std::move(block)); }

std::string to_text(const Document& document) {
  std::string text = underlined(document.title, '=');
  for (const Block& block : document.blocks) {
    const std::string lines = std::visit([](const auto& kind) { return text_of(kind); }, block);
    if (!lines.empty()) text += "\n" + lines;
  }
  return text;
}

}  // namespace puzzlelab::render

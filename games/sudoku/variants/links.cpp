// A link holds an f-puzzles object as lz-string packs it: LZW whose table starts with no letters.
// Its first three codes announce a unit of 8 bits, one of 16 bits, and the end. A code has as many
// bits as the table's length, and every number goes lowest bit first.
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <map>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/sudoku/variants/base64.hpp"
#include "games/sudoku/variants/forms.hpp"
#include "games/sudoku/variants/iss.hpp"

namespace puzzlelab::sudoku {
namespace {

constexpr std::size_t kEndCode = 2;

// Units beyond ASCII, which only prose has, become '?'.
std::string expand_link(std::string_view data) {
  Base64Bits bits(data, kBase64, "the link");
  const auto read = [&bits](std::size_t width) {
    std::size_t number = 0;
    for (std::size_t bit = 0; bit < width; ++bit)
      number |= static_cast<std::size_t>(bits.next()) << bit;
    return number;
  };
  struct Stretch {
    std::size_t start = 0;
    std::size_t length = 0;
  };
  std::vector<Stretch> table(kEndCode + 1);
  std::string text;
  for (Stretch last;;) {
    const std::size_t code = read(std::bit_width(table.size()));
    if (code == kEndCode) return text;
    const std::size_t start = text.size();
    if (code < kEndCode) {
      const std::size_t unit = read(code == 0 ? 8 : 16);
      text += unit < 0x80 ? static_cast<char>(unit) : '?';
      table.push_back({start, 1});
    } else {
      if (code > table.size() || start == 0) throw InputError("the link is damaged");
      const Stretch piece =
          code < table.size() ? table[code] : Stretch{last.start, last.length + 1};
      for (std::size_t i = 0; i < piece.length; ++i) text += text[piece.start + i];
    }
    if (text.size() > kMaxVariantText) {
      throw InputError(
          fmt::format("the link expands to more than {} bytes", with_commas(kMaxVariantText)));
    }
    if (start > 0) table.push_back({last.start, last.length + 1});
    last = {start, text.size() - start};
  }
}

std::string pack_link(std::string_view ascii) {
  std::vector<bool> bits;
  const auto write = [&bits](std::size_t number, std::size_t width) {
    for (std::size_t bit = 0; bit < width; ++bit) bits.push_back((number >> bit & 1) == 1);
  };
  std::map<std::pair<std::size_t, char>, std::size_t> codes;  // By a code, or 0, and one more unit.
  std::size_t length = kEndCode + 1;
  for (std::size_t place = 0, last = 0; place < ascii.size();) {
    const char first = ascii[place];
    std::size_t code = 0;
    while (place < ascii.size() && codes.contains({code, ascii[place]}))
      code = codes[{code, ascii[place++]}];
    write(code, std::bit_width(length));
    if (code == 0) {
      write(static_cast<unsigned char>(ascii[place++]), 8);
      code = codes[{0, first}] = length++;
    }
    if (last != 0) codes.try_emplace({last, first}, length++);
    last = code;
  }
  write(kEndCode, std::bit_width(length));
  bits.resize((bits.size() / 24 + 1) * 24);
  std::string data;
  for (std::size_t place = 0; place < bits.size(); place += 6) {
    std::size_t value = 0;
    for (std::size_t bit = 0; bit < 6; ++bit) value = value * 2 + (bits[place + bit] ? 1 : 0);
    data += kBase64[value];
  }
  return data;
}

std::string without_percents(std::string_view text) {
  std::string plain;
  for (std::size_t place = 0; place < text.size(); ++place) {
    unsigned char byte = text[place];
    const char* digits = text.data() + place + 1;
    if (byte == '%' && place + 2 < text.size() &&
        std::from_chars(digits, digits + 2, byte, 16).ptr != digits)
      place += 2;
    plain += static_cast<char>(byte);
  }
  return plain;
}

// Where the packed object begins. That of any object begins with these characters.
std::size_t start_of_data(std::string_view link) {
  std::size_t start = link.starts_with("N4") && link.size() > 40 ? 0 : link.npos;
  for (const std::string_view mark : {"load=", "load%3D", "fpuzzles", "fpuz"}) {
    const std::size_t place = link.find(std::string(mark) + "N4");
    if (place != link.npos) start = std::min(start, place + mark.size());
  }
  return start;
}

// Less the marks of a sentence or of Markdown after the link.
std::string value_at(std::string_view link, std::size_t start) {
  link = link.substr(start, link.find_first_of("?&#", start) - start);
  return without_percents(link.substr(0, link.find_last_not_of(".)]'`*!") + 1));
}

// A link that was passed on inside another is percent-coded twice.
std::string data_at(std::string_view link, std::size_t start) {
  std::string data = value_at(value_at(link, start), 0);
  std::erase(data, '=');
  std::ranges::replace(data, ' ', '+');
  return data;
}

bool has_text(std::string_view text, std::string_view part) { return text.find(part) != text.npos; }

bool looks_like_iss(std::string_view text) {
  if (text.size() < 3 || text[0] != '.') return false;
  if (text[1] == '~') return to_upper(text[2]) == 'R';
  // No grid has these letters.
  const auto is_no_cell = [](char c) {
    return to_upper(c) > 'P' && to_upper(c) != 'X' && is_letter(c);
  };
  // Nor is one written as a name.
  if (text[1] <= 'Z' && text[2] >= 'a' && std::ranges::all_of(text.substr(1), is_letter))
    return true;
  return is_letter(text[1]) &&
         (has_text(text, "~") || std::ranges::count_if(text, is_no_cell) > 0) &&
         (text[2] == '~' || is_letter(text[2]));
}

}  // namespace

std::optional<VariantForm> variant_form_of(std::string_view text) {
  if (text.empty()) return std::nullopt;
  if (text[0] == '.') return looks_like_iss(text) ? std::optional(VariantForm::iss) : std::nullopt;
  if (text[0] == '{')
    return has_text(text, "\"grid\"") && has_text(text.substr(1), "{")
               ? std::optional(VariantForm::fpuzzles)
               : std::nullopt;
  if (is_digit(text[0])) {
    const std::string_view head =
        text.substr(0, std::min<std::size_t>(text.substr(0, 16).find(':'), 16));
    const bool is_solo =
        head.size() < std::min<std::size_t>(text.size(), 16) && head.find_first_of("xjk") <= 2;
    return is_solo ? std::optional(VariantForm::solo) : std::nullopt;
  }
  const bool is_link = (start_of_data(text) != text.npos && has_text(text, "N4I")) ||
                       text.starts_with("fpuz") || has_text(text, "f-puzzles.com/?") ||
                       has_text(text, "sudokupad.app/") ||
                       has_text(text, "crackingthecryptic.com/") || has_text(text, "?q=.");
  return is_link ? std::optional(VariantForm::link) : std::nullopt;
}

Variant read_variant_text(std::string_view text) {
  switch (variant_form_of(text).value_or(VariantForm::iss)) {
    case VariantForm::fpuzzles:
      return read_fpuzzles(text);
    case VariantForm::link:
      return read_link(text);
    case VariantForm::solo:
      return read_solo(text);
    default:
      return read_iss(text);
  }
}

Variant read_link(std::string_view link) {
  if (link.size() > kMaxVariantText) {
    throw InputError(fmt::format("the link has more than {} bytes", with_commas(kMaxVariantText)));
  }
  if (const std::size_t query = link.find("?q=."); query != link.npos)
    return read_iss(value_at(link, query + 3));
  if (const std::size_t start = start_of_data(link); start != link.npos)
    return read_fpuzzles(expand_link(data_at(link, start)));
  if (has_text(link, "load=") || has_text(link, "fpuz")) throw InputError("the link is damaged");
  throw InputError(
      has_text(link, "sclN4") || has_text(link, "ctcN4")
          ? "a link in SudokuPad's own form (scl) holds drawings and prose, but no rules that can "
            "be read"
          : "a short link holds no puzzle: give the long one, with fpuzzles or ?load= in it");
}

bool is_cut_short(std::string_view link) {
  const std::size_t start = start_of_data(link);
  if (start == link.npos || link.size() > kMaxVariantText) return false;
  // The break may fall inside a percent code.
  if (link.ends_with('%') || link[link.size() - 2] == '%') return true;
  try {
    expand_link(data_at(link, start));
    return false;
  } catch (const InputError& error) {
    return std::string_view(error.what()).ends_with(kCutShort);
  }
}

std::string sudokupad_link(const Variant& variant, const Grid* solution) {
  return "https://sudokupad.app/fpuzzles" + pack_link(fpuzzles_text(variant, solution));
}

}  // namespace puzzlelab::sudoku

#include "datasets/io/line_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "datasets/io/encoding.hpp"

namespace puzzlelab {
namespace {

constexpr std::string_view kBinary = "this is binary data, not text";

// What editors and web pages leave in text, and what it stands for.
constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kReplacements{{
    {"\r\n", "\n"},
    {"\r", "\n"},
    {"\uFEFF", ""},
    {"\u200B", ""},
    {"\u00A0", " "},
    {"\u202F", " "},
    {"\x1a", ""},
}};

// No early exit, so that the loop is vectorised.
bool is_clean(std::string_view text) {
  unsigned char unusual = 0;
  for (const char c : text) {
    unusual |=
        static_cast<unsigned char>((static_cast<signed char>(c) < 0) | (c == '\r') | (c == '\x1a'));
  }
  return unusual == 0;
}

bool starts_like_binary(std::string_view bytes) {
  bytes = bytes.substr(0, 64);
  return std::count_if(bytes.begin(), bytes.end(), [](char c) {
           return static_cast<unsigned char>(c) < ' ' && !is_space(c) && c != '\x1b';
         }) >= 2;
}

}  // namespace

LineReader::LineReader(std::string_view text) : ended_(true) {
  append_clean(text);
  if (!lines_.empty() && !lines_.ends_with('\n')) lines_.push_back('\n');
}

std::optional<std::string_view> LineReader::peek(std::size_t ahead) {
  for (std::size_t offset = 0;; --ahead) {
    while (position_ + offset == lines_.size()) {
      if (!refill()) return std::nullopt;
    }
    const std::string_view rest = std::string_view(lines_).substr(position_ + offset);
    const std::size_t length = rest.find('\n');
    if (ahead == 0) return rest.substr(0, length);
    offset += length + 1;
  }
}

bool LineReader::ready() const { return position_ < lines_.size() || ended_ || file_->ready(); }

double LineReader::fraction_read() const {
  if (file_ == nullptr || accepted_bytes_ == 0) return 0;
  const auto unread = static_cast<double>(lines_.size() - position_);
  return file_->fraction_read() * (1 - unread / static_cast<double>(accepted_bytes_));
}

bool LineReader::refill() {
  if (ended_) return false;
  lines_.erase(0, std::exchange(position_, 0));
  try {
    if (!source_) source_ = decode(*file_);
    const std::size_t searched = pending_.size();
    ended_ = !source_->read(pending_);
    if (accepted_bytes_ == 0 && starts_like_binary(pending_)) throw InputError(kBinary.data());
    if (ended_ && !pending_.empty() && !is_partial_) pending_.push_back('\n');
    accept_lines(searched);
  } catch (const InputError& error) {
    if (!is_partial_) fault_ = error.what();
    ended_ = true;
  }
  return true;
}

// Moves the whole lines of pending_, whose first `searched` bytes hold no line end, to lines_.
void LineReader::accept_lines(std::size_t searched) {
  const std::size_t zero = pending_.find('\0', searched);
  const std::string_view fresh = std::string_view(pending_).substr(0, zero).substr(searched);
  const std::size_t last_end = fresh.find_last_of("\r\n");
  if (last_end != std::string_view::npos) {
    const std::size_t whole = searched + last_end + 1;
    const std::size_t skipped = after_return_ && pending_.starts_with('\n') ? 1 : 0;
    after_return_ = pending_[whole - 1] == '\r';
    const std::string_view raw = std::string_view(pending_).substr(skipped, whole - skipped);
    if (lines_.empty() && skipped == 0 && is_clean(raw)) {
      // Copying the lines would take up to a tenth of the time of an easy Sudoku.
      accepted_bytes_ += whole;
      lines_.swap(pending_);
      pending_.assign(lines_, whole);
      lines_.resize(whole);
    } else {
      append_clean(raw);
      pending_.erase(0, whole);
    }
  }
  if (zero != std::string::npos) throw InputError(kBinary.data());
  if (pending_.size() > kLongestLine) {
    throw InputError(
        fmt::format("the line is longer than the limit of {} MiB", kLongestLine >> 20));
  }
}

void LineReader::append_clean(std::string_view raw) {
  accepted_bytes_ += raw.size();
  if (is_clean(raw)) {
    lines_.append(raw);
    return;
  }
  const std::size_t start = lines_.size();
  while (!raw.empty()) {
    const auto plain = static_cast<std::size_t>(
        std::find_if(raw.begin(), raw.end(),
                     [](char c) { return static_cast<signed char>(c) < ' '; }) -
        raw.begin());
    lines_.append(raw.substr(0, plain));
    raw.remove_prefix(plain);
    const auto* match = std::find_if(kReplacements.begin(), kReplacements.end(),
                                     [&](const auto& pair) { return raw.starts_with(pair.first); });
    const bool replaced = match != kReplacements.end();
    lines_.append(replaced ? match->second : raw.substr(0, 1));
    raw.remove_prefix(replaced ? match->first.size() : std::min<std::size_t>(1, raw.size()));
  }
  const std::size_t converted = convert_latin1_lines(lines_, start);
  if (converted == std::string::npos || first_latin1_line_ > 0) return;
  first_latin1_line_ =
      line_number_ + 1 + std::count(lines_.data() + position_, lines_.data() + converted, '\n');
}

}  // namespace puzzlelab

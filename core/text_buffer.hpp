#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/byte_blocks.hpp"

namespace puzzlelab {

// Text that only grows. Unlike std::string's, its appends are inlined, which counts where a whole
// record must be written in a hundred nanoseconds.
class TextBuffer {
 public:
  // Adds `count` characters for the caller to fill.
  char* extend(std::size_t count) {
    if (size_ + count > storage_.size()) grow(count);
    size_ += count;
    return storage_.data() + (size_ - count);
  }

  void append(char c) { *extend(1) = c; }
  void append(std::string_view text) { copy_text(text, extend(text.size())); }
  void append_number(std::uint64_t number) {
    constexpr std::size_t kMostDigits = 20;
    char* start = extend(kMostDigits);
    size_ = std::to_chars(start, start + kMostDigits, number).ptr - storage_.data();
  }

  void clear() { size_ = 0; }
  std::size_t size() const { return size_; }
  std::string_view view() const { return {storage_.data(), size_}; }

 private:
  [[gnu::noinline]] void grow(std::size_t count) { storage_.resize(size_ + count + size_ / 2); }

  std::vector<char> storage_;
  std::size_t size_ = 0;
};

}  // namespace puzzlelab

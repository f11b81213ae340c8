// Text sixteen bytes at a time, for loops that run once for each record. The compiler's own
// vectorisation ends in a scalar tail, which on short text is most of the cost.
#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

namespace puzzlelab {

using ByteBlock [[gnu::vector_size(16)]] = std::int8_t;

// Calls visit(start) for blocks that cover `count` bytes, at least 16. The last may overlap.
template <class Visit>
[[gnu::always_inline]] inline void for_each_block(std::size_t count, Visit visit) {
  for (std::size_t start = 0; start + 16 < count; start += 16) visit(start);
  visit(count - 16);
}

template <class Block = ByteBlock>
Block load_block(const void* from) {
  Block block;
  std::memcpy(&block, from, sizeof block);
  return block;
}

inline bool is_zero(ByteBlock block) {
  std::uint64_t halves[2];
  std::memcpy(halves, &block, sizeof block);
  return (halves[0] | halves[1]) == 0;
}

// Calls visit(start, word) for words of one type that cover `count` bytes, and may overlap.
template <class Visit>
[[gnu::always_inline]] inline void for_each_word(std::size_t count, Visit visit) {
  if (count >= 8) {
    for (std::size_t start = 0; start + 8 < count; start += 8) visit(start, std::uint64_t{});
    visit(count - 8, std::uint64_t{});
  } else if (count >= 4) {
    visit(0, std::uint32_t{});
    visit(count - 4, std::uint32_t{});
  } else if (count > 0) {
    visit(0, char{});
    visit(count / 2, char{});
    visit(count - 1, char{});
  }
}

// These two spare short text a call into the C library, which costs more than its work.
inline void copy_text(std::string_view text, char* to) {
  if (text.size() >= 16) {
    std::memcpy(to, text.data(), text.size());
    return;
  }
  for_each_word(text.size(), [&](std::size_t start, auto word) {
    std::memcpy(to + start, text.data() + start, sizeof word);
  });
}

inline bool is_same_text(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) return false;
  if (a.data() == b.data()) return true;
  bool is_same = true;
  for_each_word(a.size(), [&](std::size_t start, auto word) {
    is_same &= load_block<decltype(word)>(a.data() + start) ==
               load_block<decltype(word)>(b.data() + start);
  });
  return is_same;
}

// Whether `test`, which takes a block, picks out any byte of the text.
template <class Test>
[[gnu::always_inline]] inline bool any_byte(std::string_view text, Test test) {
  using Halves [[gnu::vector_size(16)]] = std::uint64_t;
  using Quarters [[gnu::vector_size(16)]] = std::uint32_t;
  const char* const from = text.data();
  const std::size_t size = text.size();
  ByteBlock picked{};
  // Shorter text fills a block from both of its ends, some bytes more than once.
  if (size >= 16) {
    for_each_block(size, [&](std::size_t start) { picked |= test(load_block(from + start)); });
  } else if (size >= 8) {
    picked = test(reinterpret_cast<ByteBlock>(
        Halves{load_block<std::uint64_t>(from), load_block<std::uint64_t>(from + size - 8)}));
  } else if (size >= 4) {
    const auto first = load_block<std::uint32_t>(from);
    const auto last = load_block<std::uint32_t>(from + size - 4);
    picked = test(reinterpret_cast<ByteBlock>(Quarters{first, last, first, last}));
  } else {
    for (const char c : text) picked |= test(ByteBlock{} + static_cast<std::int8_t>(c));
  }
  return !is_zero(picked);
}

}  // namespace puzzlelab

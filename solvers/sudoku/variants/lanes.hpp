// Sets of digits, eight to a vector.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "core/byte_blocks.hpp"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace puzzlelab::sudoku::variants {

inline constexpr int kMostDigits = 16;

// Bit d stands for the digit d + 1.
using Digits = std::uint16_t;
using AllCandidates = std::array<Digits, kMostDigits * kMostDigits>;

constexpr Digits only(int index) { return static_cast<Digits>(1U << index); }
constexpr Digits first_digits(int count) { return static_cast<Digits>((1U << count) - 1); }
constexpr bool is_single(unsigned digits) { return (digits & (digits - 1)) == 0; }  // Or empty.
constexpr int lowest(unsigned digits) { return std::countr_zero(digits); }
constexpr int highest(unsigned digits) { return 31 - std::countl_zero(digits); }

inline constexpr int kLanes = 8;
using Lanes [[gnu::vector_size(16)]] = Digits;

inline Lanes load(const Digits* from) { return load_block<Lanes>(from); }
inline void store(Digits* to, Lanes lanes) { std::memcpy(to, &lanes, sizeof lanes); }
inline Lanes where_zero(Lanes lanes) { return reinterpret_cast<Lanes>(lanes == 0); }
inline Lanes where_single(Lanes lanes) { return where_zero(lanes & (lanes - 1)); }

// All bits if every lane is zero, and else none.
inline Lanes where_all_zero(Lanes lanes) {
  using Words [[gnu::vector_size(16)]] = std::uint32_t;
  auto words = reinterpret_cast<Words>(lanes);
  words |= Words{words[2], words[3], words[0], words[1]};
  words |= Words{words[1], words[0], words[3], words[2]};
  return reinterpret_cast<Lanes>(words == 0);
}

// One bit for each of sixteen lanes, set where it is zero.
inline unsigned zero_bits(Lanes low, Lanes high) {
#ifdef __SSE2__
  return _mm_movemask_epi8(
      _mm_packs_epi16(reinterpret_cast<__m128i>(low == 0), reinterpret_cast<__m128i>(high == 0)));
#else
  unsigned bits = 0;
  for (int lane = 0; lane < kLanes; ++lane) {
    bits |= (low[lane] == 0 ? 1U : 0U) << lane | (high[lane] == 0 ? 256U : 0U) << lane;
  }
  return bits;
#endif
}

inline bool none(Lanes lanes) { return is_zero(reinterpret_cast<ByteBlock>(lanes)); }

inline Digits union_of(Lanes lanes) {
  std::uint64_t halves[2];
  std::memcpy(halves, &lanes, sizeof lanes);
  std::uint64_t all = halves[0] | halves[1];
  all |= all >> 32;
  return static_cast<Digits>(all | all >> 16);
}

}  // namespace puzzlelab::sudoku::variants

// Named shares of a whole, as --parts and --grade take them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlelab {

struct NamedValue {
  std::string name;
  std::string value;  // Empty after a bare name.
};

// "a=1,b=2": at most 200 different names of letters, digits, '_' and '-'. Throws UsageError, which
// names the option and the `form` that it takes.
std::vector<NamedValue> parse_named(std::string_view option, std::string_view text,
                                    std::string_view form);

struct Share {
  std::string name;
  double share = 0;
};

// "a=0.9,b=0.1", the same in per cent, or "a,b" for equal shares. They come to 1. Throws
// UsageError.
std::vector<Share> parse_shares(std::string_view option, std::string_view text,
                                std::string_view example);

// Each index as often as its count says, and so evenly spread that any stretch has about its share.
// There are at most 256 counts.
std::vector<std::uint8_t> spread_evenly(std::span<const std::uint64_t> counts);

}  // namespace puzzlelab

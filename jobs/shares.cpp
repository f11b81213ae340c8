#include "jobs/shares.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numeric>

#include "core/error.hpp"
#include "core/text.hpp"

namespace puzzlelab {

std::vector<NamedValue> parse_named(std::string_view option, std::string_view text,
                                    std::string_view form) {
  constexpr std::size_t kMostNames = 200;
  const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '-'; };
  const std::vector<std::string_view> items = words(text, ",");
  if (items.size() > kMostNames)
    throw UsageError(fmt::format("--{} takes at most {} parts", option, kMostNames));
  if (items.empty()) throw UsageError(fmt::format("--{} takes {}", option, form));
  std::vector<NamedValue> all;
  for (const std::string_view item : items) {
    const std::vector<std::string_view> sides = split(item, '=');
    const std::string name(trim(sides[0]));
    if (name.empty() || !std::ranges::all_of(name, is_plain) || sides.size() > 2 ||
        trim(sides.back()).empty()) {
      throw UsageError(fmt::format("--{} takes {}, not {}", option, form, quote(item)));
    }
    if (std::ranges::count(all, name, &NamedValue::name) > 0)
      throw UsageError(fmt::format("--{} names {} twice", option, quote(name)));
    all.push_back({name, std::string(sides.size() == 2 ? trim(sides[1]) : "")});
  }
  return all;
}

std::vector<Share> parse_shares(std::string_view option, std::string_view text,
                                std::string_view example) {
  const std::string form = fmt::format("NAME=SHARE, such as {}", example);
  const std::vector<NamedValue> items = parse_named(option, text, form);
  const bool are_equal = items.size() > 1 && text.find('=') == std::string_view::npos;
  std::vector<Share> shares;
  double total = 0;
  for (const auto& [name, value] : items) {
    char* end = nullptr;
    const double share = std::strtod(value.c_str(), &end);
    const std::string_view rest = end;
    if (!are_equal && (!(share > 0) || (!rest.empty() && rest != "%"))) {
      throw UsageError(fmt::format("--{} takes {}, not {}", option, form,
                                   quote(value.empty() ? name : name + '=' + value)));
    }
    shares.push_back({name, are_equal ? 1 : share});
    total += shares.back().share;
  }
  if (!are_equal && !(std::abs(total - 1) <= 0.0101 || std::abs(total - 100) <= 1.01)) {
    throw UsageError(fmt::format("the shares of --{} add up to {:g}, not to 1 or 100{}", option,
                                 total,
                                 option == "parts" && total > 2 ? "; --counts takes counts" : ""));
  }
  for (Share& each : shares) each.share /= total;
  return shares;
}

// Each turn goes to the index that is furthest behind its share.
std::vector<std::uint8_t> spread_evenly(std::span<const std::uint64_t> counts) {
  const std::uint64_t total = std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
  std::vector<std::int64_t> behind(counts.size());
  std::vector<std::uint8_t> turns(total);
  for (std::uint8_t& turn : turns) {
    for (std::size_t index = 0; index < counts.size(); ++index)
      behind[index] += static_cast<std::int64_t>(counts[index]);
    turn = static_cast<std::uint8_t>(std::ranges::max_element(behind) - behind.begin());
    behind[turn] -= static_cast<std::int64_t>(total);
  }
  return turns;
}

}  // namespace puzzlelab

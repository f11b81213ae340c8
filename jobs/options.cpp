#include "jobs/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/error.hpp"
#include "core/text.hpp"

namespace puzzlelab {
namespace {

constexpr std::string_view kPrefixes = "KMGT";

// A number that may end in K, M, G or T, each `step` times the one before.
std::optional<double> parse_scaled(std::string_view text, double step) {
  double scale = 1;
  const std::size_t prefix = text.empty() ? kPrefixes.npos : kPrefixes.find(to_upper(text.back()));
  if (prefix != kPrefixes.npos) {
    text.remove_suffix(1);
    for (std::size_t power = 0; power <= prefix; ++power) scale *= step;
  }
  const std::optional<double> value = parse_real(trim(text));
  if (!value || *value < 0 || *value * scale >= 0x1p63) return std::nullopt;
  return *value * scale;
}

std::optional<std::uint64_t> parse_count(std::string_view text) {
  std::string digits(trim(text));
  std::erase(digits, '_');
  std::string bare = digits;
  std::erase(bare, ',');
  if (const std::optional<std::uint64_t> exact = parse_unsigned(bare)) {
    return bare == digits || with_commas(*exact) == digits ? exact : std::nullopt;
  }
  const std::optional<double> value = parse_scaled(digits, 1000);
  if (!value || std::abs(*value - std::round(*value)) > 1e-6) return std::nullopt;
  return static_cast<std::uint64_t>(std::round(*value));
}

std::string bounds_text(std::uint64_t low, std::uint64_t high) {
  return high == UINT64_MAX ? fmt::format("from {} up", low)
                            : fmt::format("from {} to {}", low, with_commas(high));
}

}  // namespace

Options::Options(OptionSpecs specs) : specs_(std::move(specs)) {
  for (const OptionSpec& spec : specs_) fallbacks_[spec.name] = spec.fallback;
}

void Options::adopt(const Options& other) {
  for (const OptionSpec& spec : specs_) {
    if (other.given(spec.name) && !given(spec.name))
      set(spec.name, std::string(other.text(spec.name)));
  }
}

void Options::forget_input() {
  for (const OptionSpec& spec : specs_) {
    if ((spec.traits & kPicksInput) != 0) given_.erase(spec.name);
  }
}

const OptionSpec* find_spec(const OptionSpecs& specs, std::string_view name) {
  const auto found = std::ranges::find(specs, name, &OptionSpec::name);
  return found == specs.end() ? nullptr : &*found;
}

void add_options(OptionSpecs& specs, const OptionSpecs& more) {
  for (const OptionSpec& spec : more) {
    if (find_spec(specs, spec.name) == nullptr) specs.push_back(spec);
  }
}

OptionSpecs join(std::initializer_list<OptionSpecs> groups) {
  OptionSpecs all;
  for (const OptionSpecs& group : groups) add_options(all, group);
  return all;
}

void Options::set(const std::string& name, std::string value) {
  const OptionSpec* spec = find_spec(specs_, name);
  given_[name] =
      spec != nullptr && spec->resolve != nullptr ? spec->resolve(value) : std::move(value);
}

std::string_view Options::text(std::string_view name) const {
  for (const Values* values : {&given_, &fallbacks_}) {
    if (const auto found = values->find(name); found != values->end()) return found->second;
  }
  return {};
}

std::uint64_t Options::number(std::string_view name, std::uint64_t low, std::uint64_t high) const {
  const std::optional<std::uint64_t> value = parse_count(text(name));
  if (value && *value >= low && *value <= high) return *value;
  refuse(name, "a whole number " + bounds_text(low, high));
}

double Options::real(std::string_view name, double low, double high) const {
  const std::optional<double> value = parse_real(trim(text(name)));
  if (value && *value >= low && *value <= high) return *value;
  refuse(name, fmt::format("a number from {} to {}", low, high));
}

NumberRange Options::range(std::string_view name, std::uint64_t low, std::uint64_t high) const {
  const std::vector<std::string_view> ends = split(text(name), '-');
  const std::optional<std::uint64_t> first = parse_count(ends.front());
  const std::optional<std::uint64_t> last = parse_count(ends.back());
  if (ends.size() > 2 || !first || !last || *first < low || *last > high) {
    refuse(name, "a number or a range A-B " + bounds_text(low, high));
  }
  if (*first > *last) refuse(name, "a range that runs upward");
  return {*first, *last};
}

std::uint64_t Options::bytes(std::string_view name) const {
  std::string size = lowercase(trim(text(name)));
  if (size.ends_with('b')) size.pop_back();
  if (size.ends_with('i')) size.pop_back();
  const std::optional<double> value = parse_scaled(size, 1024);
  if (value && *value >= 1024) return static_cast<std::uint64_t>(*value);
  refuse(name, "a size of 1K or more, such as 512M or 4G");
}

std::size_t Options::choice(std::string_view name, std::span<const std::string_view> names) const {
  for (std::size_t place = 0; place < names.size(); ++place) {
    if (equals_ignoring_case(text(name), names[place])) return place;
  }
  throw UsageError(fmt::format("--{} takes {}, not {}{}", name, list_choices(names),
                               quote(text(name)), did_you_mean(text(name), names)));
}

void Options::refuse(std::string_view name, std::string_view wanted) const {
  throw UsageError(fmt::format("--{} takes {}, not {}", name, wanted, quote(text(name))));
}

std::string size_text(std::uint64_t bytes) {
  std::size_t power = 0;
  for (; bytes != 0 && bytes % 1024 == 0 && power < kPrefixes.size(); ++power) bytes /= 1024;
  return fmt::format("{}{}", bytes, power == 0 ? "" : kPrefixes.substr(power - 1, 1));
}

}  // namespace puzzlelab

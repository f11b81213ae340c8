// Options as data. Each is declared once, and parsing, --help and --config follow from that.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlelab {

enum OptionTrait : unsigned {
  kPicksInput = 1,     // It says which puzzles to read, and is no rule of the game.
  kShapesPuzzles = 2,  // It is for `generate`, and `play` and pages take it for their new puzzles.
  kAddsLines = 4,      // With it, the text for people has several lines a puzzle.
};

struct OptionSpec {
  std::string name;      // Without the dashes.
  std::string argument;  // As --help shows it ("N", "FILE"); empty for a switch; ends in "..." if
                         // it may be repeated.
  std::string fallback;  // The default, or empty.
  std::string help;
  unsigned traits = 0;
  // What stands in the place of a given value, such as the contents of the file that it names. It
  // leaves its own results as they are. Throws UsageError.
  std::string (*resolve)(std::string_view) = nullptr;
};

using OptionSpecs = std::vector<OptionSpec>;

// Of options with one name, the first is kept.
void add_options(OptionSpecs& specs, const OptionSpecs& more);
OptionSpecs join(std::initializer_list<OptionSpecs> groups);
// Null if there is none.
const OptionSpec* find_spec(const OptionSpecs& specs, std::string_view name);

struct NumberRange {
  std::uint64_t low;
  std::uint64_t high;
};

// The values of a run. The typed readers throw UsageError, naming the option and what it takes.
class Options {
 public:
  Options() = default;
  explicit Options(OptionSpecs specs);

  const OptionSpecs& specs() const { return specs_; }

  void set(const std::string& name, std::string value = "true");
  // Takes what `other` was given for those of these options that have no value yet.
  void adopt(const Options& other);
  // Drops what was given for the options that name the input.
  void forget_input();

  // Whether the user named it. For a switch, whether it is on.
  bool given(std::string_view name) const { return given_.contains(name); }

  // The given value, or else the default, or else nothing.
  std::string_view text(std::string_view name) const;
  // Takes "1000000", "1,000,000", "1e6" and "1M".
  std::uint64_t number(std::string_view name, std::uint64_t low = 0,
                       std::uint64_t high = UINT64_MAX) const;
  double real(std::string_view name, double low, double high) const;
  // "A-B", or "A" for A-A.
  NumberRange range(std::string_view name, std::uint64_t low, std::uint64_t high) const;
  // "512M", "1.5G", "4GiB": powers of 1024.
  std::uint64_t bytes(std::string_view name) const;
  // The place of the value among the names, whatever its letter case.
  std::size_t choice(std::string_view name, std::span<const std::string_view> names) const;
  std::size_t choice(std::string_view name, std::initializer_list<std::string_view> names) const {
    return choice(name, std::span(names.begin(), names.size()));
  }

 private:
  [[noreturn]] void refuse(std::string_view name, std::string_view wanted) const;

  using Values = std::map<std::string, std::string, std::less<>>;
  OptionSpecs specs_;
  Values given_;
  Values fallbacks_;
};

// The inverse of Options::bytes: "512M".
std::string size_text(std::uint64_t bytes);

}  // namespace puzzlelab

// The rules and the position of an entry.

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <optional>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/io/byte_source.hpp"
#include "datasets/io/line_reader.hpp"
#include "datasets/records/record.hpp"
#include "games/patience/deal.hpp"
#include "games/patience/position_text.hpp"
#include "games/patience/rules_text.hpp"
#include "games/patience/solvitaire_json.hpp"
#include "jobs/options.hpp"
#include "plugins/patience/parts.hpp"

namespace puzzlelab::patience {
namespace {

Rules parse_either_form(std::string_view text) {
  if (text.size() > kLongestText)
    throw InputError("this is longer than any game's rules: the limit is 64 KiB");
  if (trim(text).empty()) throw InputError("there are no rules in it");
  return trim(text).find_first_of("{[") == 0 ? parse_rules_json(text) : parse_rules(text);
}

std::string text_of_rule_file(const std::string& path) {
  InputFile file(path, nullptr);
  LineReader lines(file);
  std::string text;
  while (text.size() <= kLongestText) {
    const std::optional<std::string_view> line = lines.next();
    if (!line) break;
    text.append(*line).append("\n");
  }
  if (!lines.fault().empty()) throw InputError(lines.fault(), lines.line_number());
  return text;
}

// A file is read once, and the rules stand in its place. So a manifest holds them, and a later edit
// cannot change a job that is resumed or has shards waiting.
std::string resolve_rules(std::string_view value) {
  const std::string path(value);
  std::error_code ignored;
  const bool is_file =
      !trim(value).starts_with('{') && (std::filesystem::exists(path, ignored) ||
                                        value.find_first_of("./") != std::string_view::npos);
  try {
    return to_string(parse_either_form(is_file ? text_of_rule_file(path) : path));
  } catch (const InputError& error) {
    if (!is_file) throw UsageError(fmt::format("--rules: {}", error.what()));
    const bool is_there = std::filesystem::is_regular_file(path, ignored);
    throw UsageError(
        located(printable(path), is_there ? error.line_offset() + 1 : 0, error.what()));
  }
}

std::string_view preset_name(std::string_view typed) {
  std::vector<std::string_view> names;
  for (const Preset& preset : presets()) {
    if (equals_ignoring_case(names.emplace_back(preset.name), typed)) return preset.name;
  }
  throw InputError(fmt::format("there is no variant {} (--help lists them){}", quote(typed),
                               did_you_mean(typed, names)));
}

Variant variant_from(std::string_view name, std::string_view line) {
  if (!line.empty() && (name.empty() || name == kCustomVariant)) {
    const Rules rules = parse_either_form(line);
    const std::string_view preset = preset_of(rules);
    return {preset.empty() ? kCustomVariant : preset, rules, to_string(rules)};
  }
  if (name == kCustomVariant) throw InputError("a custom variant needs its rules: give --rules");
  const std::string_view preset = preset_name(name.empty() ? "klondike" : name);
  const Rules rules = parse_rules(preset);
  if (!line.empty() && parse_either_form(line) != rules) {
    throw InputError(
        fmt::format("the rules are not those of the variant {}: give one of the two", preset));
  }
  return {preset, rules, to_string(rules)};
}

}  // namespace

OptionSpecs rule_options() {
  std::vector<std::string_view> names;
  for (const Preset& preset : presets()) names.push_back(preset.name);
  std::sort(names.begin(), names.end());
  return {
      {"variant", "NAME", "", list_choices(names) + " (default: klondike)"},
      {"rules", "RULES", "",
       "a Solvitaire rule file, its JSON, or a line such as 'klondike draw=2'", 0, resolve_rules}};
}

Variant variant_of(const Options& options, const Entry& entry) {
  const bool is_given = options.given("variant") || options.given("rules");
  const auto text_of = [&](std::string_view field) {
    return trim(!is_given ? entry.field(field) : options.given(field) ? options.text(field) : "");
  };
  // Nearly every entry has the rules of the one before.
  thread_local std::optional<std::pair<std::string, std::string>> last_texts;
  thread_local Variant last;
  if (last_texts && last_texts->first == text_of("variant") &&
      last_texts->second == text_of("rules"))
    return last;
  try {
    last = variant_from(text_of("variant"), text_of("rules"));
  } catch (const InputError& error) {
    if (is_given) throw UsageError(error.what());
    throw InputError(error.what());  // A line within the rules is none of the file.
  }
  last_texts.emplace(text_of("variant"), text_of("rules"));
  return last;
}

Position dealt(const Rules& rules, const cards::DrawnDeal& drawn) {
  if (drawn.numbering == cards::Numbering::shuffle) return lay_out(rules, drawn.cards);
  if (drawn.numbering == cards::Numbering::pysol) return pysol_deal(rules, drawn.deck());
  return solvitaire_deal(rules, static_cast<std::uint32_t>(drawn.number));
}

Deal read_deal(const Entry& entry, const Options& options) {
  Deal deal{variant_of(options, entry), {}};
  const auto numbered = cards::numbered_deal(entry, cards::numbering_of(options, kOwnNumbering));
  const Rules& rules = deal.variant.rules;
  deal.position = numbered ? dealt(rules, *numbered) : parse_position(rules, entry.text);
  return deal;
}

Deal deal_of(const Record& record) {
  Entry entry;
  entry.point_at(record);
  return read_deal(entry, {});
}

void set_deal(Record& record, const Deal& deal) {
  record.set_text("puzzle", position_text(deal.variant.rules, deal.position));
  record.set_text("variant", deal.variant.name);
  record.set_text("rules", deal.variant.line);
}

}  // namespace puzzlelab::patience

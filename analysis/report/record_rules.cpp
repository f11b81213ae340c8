#include "analysis/report/record_rules.hpp"

#include <algorithm>

#include "datasets/records/schema.hpp"

namespace puzzlelab {

RecordRules::RecordRules(const Game& game, FieldPicker& picker) : game_(game) {
  for (const FieldSpec& field : game.schema.all()) {
    if (field.is(kRule))
      rules_.push_back(
          {std::string(field.name), picker.add(field.name), field.type == ValueType::integer});
  }
  if (game.prose.size != nullptr) size_slots_ = {picker.add("puzzle"), picker.add("solution")};
}

void RecordRules::append(const FieldPicker& picked, const TextMap& fallbacks,
                         TextBuffer& out) const {
  const auto append_or_fall_back = [&](const std::string& name, std::string_view value) {
    const auto found = value.empty() ? fallbacks.find(name) : fallbacks.end();
    if (found != fallbacks.end()) value = found->second;
    const auto kind_of = value.empty() || name == "size" ? nullptr : game_.prose.kind_of_rule;
    append_rule(name, kind_of != nullptr ? kind_of(name, value) : value, out);
  };
  std::string size;
  for (const std::size_t slot : size_slots_) {
    if (size.empty()) size = game_.prose.size(picked[slot]);
  }
  if (!size_slots_.empty()) append_or_fall_back("size", size);
  for (const auto& [name, slot, is_count] : rules_) {
    const std::string_view value = trim(picked[slot]);
    append_or_fall_back(name, is_count && !value.empty()
                                  ? std::string_view(std::to_string(whole_number_in(name, value)))
                                  : value);
  }
}

void append_rule(std::string_view name, std::string_view value, TextBuffer& out) {
  value = trim(value);
  if (value.empty()) return;
  out.append(name);
  out.append('=');
  std::replace_copy(value.begin(), value.end(), out.extend(value.size()), '\n', ' ');
  out.append('\n');
}

}  // namespace puzzlelab

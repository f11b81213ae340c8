// One puzzle's flat record.
#pragma once

#include <algorithm>
#include <cstdint>
#include <forward_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text_buffer.hpp"

namespace puzzlelab {

// `json` is an array or an object, held as its compact JSON text.
enum class FieldType : std::uint8_t { text, number, boolean, json };

struct Field {
  std::string_view name;
  FieldType type = FieldType::text;
};

// Fields in the order in which they were first set, each held as the text that is written. A
// record that is cleared and reused allocates nothing. Names are not copied: pass literals, or
// what keep_name() returns.
class Record {
 public:
  Record() = default;
  Record(Record&&) = default;
  Record& operator=(Record&&) = default;

  void clear() {
    slots_.clear();
    values_.clear();
  }

  void set(const Field& field, std::string_view value) {
    const std::size_t start = values_.size();
    values_.append(value);
    close(field.name, field.type, start);
  }
  void set_text(std::string_view name, std::string_view value) {
    copy_text(value, reserve_text(name, value.size()));
  }
  void set_integer(std::string_view name, std::uint64_t value) {
    const std::size_t start = values_.size();
    values_.append_number(value);
    close(name, FieldType::number, start);
  }
  void set_boolean(std::string_view name, bool value) {
    set({name, FieldType::boolean}, value ? "true" : "false");
  }
  void set_real(std::string_view name, double value, int decimals);

  // Adds a text of known size for the caller to fill before the record changes again.
  char* reserve_text(std::string_view name, std::size_t size) {
    char* text = values_.extend(size);
    close(name, FieldType::text, values_.size() - size);
    return text;
  }

  std::string_view keep_name(std::string_view name);

  // The bytes in which a record goes from thread to thread; they are never stored. unpack() drops
  // what it has read, and its names point into those bytes.
  void pack(TextBuffer& out) const;
  void unpack(std::string_view& packed);

  std::size_t size() const { return slots_.size(); }
  Field field(std::size_t index) const { return slots_[index].field; }
  std::string_view value(std::size_t index) const {
    return {values_.view().data() + slots_[index].start, slots_[index].size};
  }
  // size() if the field is absent.
  std::size_t find(std::string_view name) const {
    std::size_t index = 0;
    while (index < slots_.size() && !is_same_text(slots_[index].field.name, name)) ++index;
    return index;
  }

  bool has(std::string_view name) const { return find(name) < size(); }
  // Empty if the field is absent.
  std::string_view text(std::string_view name) const {
    const std::size_t index = find(name);
    return index < size() ? value(index) : std::string_view();
  }
  // These two give nothing if the field is absent, and throw InputError if it is of another kind.
  // They take what spreadsheets and pandas make of our values: "4.0", "TRUE".
  std::optional<std::uint64_t> integer(std::string_view name) const;
  std::optional<bool> boolean(std::string_view name) const;

 private:
  struct Slot {
    Field field;
    std::uint32_t start;
    std::uint32_t size;
  };

  // Takes the field in parts: copying one that was just built stalls the processor.
  void close(std::string_view name, FieldType type, std::size_t start) {
    const std::size_t index = find(name);
    Slot& slot = index < slots_.size() ? slots_[index] : slots_.emplace_back();
    slot.field.name = name;
    slot.field.type = type;
    slot.start = static_cast<std::uint32_t>(start);
    slot.size = static_cast<std::uint32_t>(values_.size() - start);
  }

  std::vector<Slot> slots_;
  TextBuffer values_;
  std::forward_list<std::string> kept_names_;
};

// A record that is read may have this many fields.
inline constexpr std::size_t kMostFields = 1000;

}  // namespace puzzlelab

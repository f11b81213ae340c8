#include "datasets/input/entry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "core/text.hpp"
#include "datasets/records/csv.hpp"
#include "datasets/records/json.hpp"

namespace puzzlelab {
namespace {

// A task for a language model has its puzzle's record as `metadata`, and the solution as `answer`.
void unwrap_task(Record& task) {
  if (task.text("metadata").find("\"puzzle\"") == std::string_view::npos) return;
  Record record;
  parse_json_record(task.text("metadata"), record);
  if (task.has("id")) record.set_text("id", task.text("id"));
  if (task.has("answer")) record.set_text("solution", task.text("answer"));
  task = std::move(record);
}

}  // namespace

void Entry::point_at(const Record& holder) {
  kind = Kind::text;
  record = &holder;
  text = holder.text("puzzle");
  label = holder.text("id");
  answer = holder.text("solution");
}

std::string_view Entry::field(std::string_view name) const {
  const std::string_view own = record != nullptr ? record->text(name) : "";
  return own.empty() && !defaults.empty() ? defaults.front().text(name) : own;
}

std::string Entry::id() const { return label.empty() ? std::to_string(place) : std::string(label); }

std::string Entry::locate(const InputError& error) const {
  if (line == 0) return error.what();
  const std::uint64_t offset = record == nullptr ? error.line_offset() : 0;
  return located(file, line + offset, error.what());
}

std::string located(std::string_view file, std::uint64_t line, std::string_view cause) {
  if (file.empty()) return line > 0 ? fmt::format("line {}: {}", line, cause) : std::string(cause);
  return line > 0 ? fmt::format("{}:{}: {}", file, line, cause)
                  : fmt::format("{}: {}", file, cause);
}

void open_entry(Entry& entry, Record& record) {
  if (entry.kind == Entry::Kind::fault) throw InputError(std::string(entry.text));
  if (entry.kind == Entry::Kind::text || entry.kind == Entry::Kind::numbered) return;
  if (entry.kind == Entry::Kind::packed) {
    record.unpack(entry.text);
  } else if (entry.table != nullptr) {
    entry.table->parse(entry.text, record);
  } else {
    parse_json_record(entry.text, record);
  }
  if (!record.has("puzzle") && record.has("metadata")) unwrap_task(record);
  if (const std::string_view status = record.text("status"); !status.empty() && status[0] < 'a') {
    record.set_text("status", lowercase(trim(status)));  // A spreadsheet may have changed its case.
  }
  entry.point_at(record);
}

std::string_view Batch::keep(std::string_view text) {
  if (text.empty()) return {};
  text_size_ += text.size();
  void* copy = std::memcpy(storage_.allocate(text.size(), 1), text.data(), text.size());
  return {static_cast<const char*>(copy), text.size()};
}

void Batch::clear() {
  entries_.clear();
  storage_.release();
  text_size_ = 0;
}

std::uint64_t CountingSource::skip(std::uint64_t count) {
  count = std::min(count, count_ - given_);
  given_ += count;
  return count;
}

bool CountingSource::fill(Batch& batch, std::size_t most) {
  while (batch.entries().size() < most && given_ < count_) {
    Entry& entry = batch.add();
    entry.kind = Entry::Kind::numbered;
    entry.place = ++given_;
    entry.alone = count_ == 1;
  }
  return !batch.entries().empty();
}

}  // namespace puzzlelab

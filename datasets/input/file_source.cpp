#include "datasets/input/file_source.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstring>
#include <filesystem>
#include <thread>

#include "core/error.hpp"
#include "core/text.hpp"

namespace puzzlelab {
namespace {

// A program that writes one puzzle and ends takes a moment to close its pipe.
bool is_soon_ready(const LineReader& lines) {
  for (int waited = 0; waited < 20 && !lines.ready(); ++waited)
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  return lines.ready();
}

}  // namespace

FileSource::FileSource(std::vector<File> files, Settings settings, Monitor& monitor)
    : files_(std::move(files)), settings_(std::move(settings)), monitor_(monitor) {
  for (const File& file : files_) {
    const std::string& path = file.path;
    names_.push_back(path == "-" ? "(standard input)" : printable(path));
    if (!file.text && path != "-" && access(path.c_str(), R_OK) != 0) {
      throw UsageError(fmt::format("{}: cannot open: {}", names_.back(), std::strerror(errno)));
    }
  }
}

bool FileSource::fill(Batch& batch, std::size_t most) {
  std::vector<Entry>& entries = batch.entries();
  for (bool has_paused = false; current_ < files_.size() && !is_stopped();) {
    const bool must_look_on = count_ == 1 && settings_.find_lone_puzzle && !entries.empty();
    const bool full = entries.size() >= most || !batch.has_room_for_text();
    if (full && !must_look_on && !entries.empty()) break;
    while (records_ != nullptr && lines_->ready() && lines_->peek() == "") lines_->next();
    if (!entries.empty() && lines_ && (has_paused || !lines_->ready())) {
      if (!must_look_on || file_->is_terminal()) break;
      if (!is_soon_ready(*lines_)) return true;  // More may come, so it is not alone.
    }
    try {
      if (!lines_) open_file();
      const std::uint64_t before = count_;
      if (!add_entry(batch)) close_file(lines_->fault());
      has_paused = lines_ && count_ == before;
    } catch (const InputError& error) {
      close_file(lines_ && !lines_->fault().empty() ? lines_->fault() : error.what());
    }
  }
  if (count_ == 1 && !entries.empty()) entries.front().alone = settings_.find_lone_puzzle;
  return !entries.empty();
}

std::uint64_t FileSource::expected_count() const {
  const double in_file = lines_ ? lines_->fraction_read() : 0;
  if (lines_ && in_file <= 0) return 0;
  const double share =
      (static_cast<double>(current_) + in_file) / static_cast<double>(files_.size());
  return share > 0 ? static_cast<std::uint64_t>(static_cast<double>(count_) / share) : 0;
}

bool FileSource::add_entry(Batch& batch) {
  Piece piece;
  Splitter* splitter = records_ != nullptr ? records_ : puzzles_.get();
  if (splitter == nullptr || !splitter->next(*lines_, piece)) return false;
  if (piece.line == 0) return true;
  Entry& entry = batch.add();
  entry.place = ++count_;
  entry.file = names_[current_];
  entry.line = piece.line;
  entry.defaults = files_[current_].defaults;
  entry.text = batch.keep(piece.fault.empty() ? piece.text : piece.fault);
  if (!piece.label.empty()) entry.label = batch.keep(piece.label);
  if (!piece.answer.empty()) entry.answer = batch.keep(piece.answer);
  if (!piece.fault.empty()) {
    entry.kind = Entry::Kind::fault;
  } else if (records_ != nullptr) {
    entry.kind = Entry::Kind::record;
    entry.table = records_->table();
  }
  return true;
}

void FileSource::open_file() {
  count_before_file_ = count_;
  const File& file = files_[current_];
  if (!file.text && file_.emplace(file.path, settings_.stop).is_terminal()) {
    monitor_.note("Type or paste the input, and end it with Ctrl-D.");
  }
  LineReader& lines =
      file.text ? lines_.emplace(*file.text) : lines_.emplace(*file_, file.is_partial);
  if (!lines.peek()) {
    if (file.may_be_empty) return;
    throw InputError("the file is empty");
  }
  if (std::unique_ptr<RecordSplitter> records = RecordSplitter::recognise(lines, file.fields)) {
    records_ = record_splitters_.emplace_back(std::move(records)).get();
  } else {
    puzzles_ = settings_.make_splitter();
  }
}

void FileSource::close_file(std::string_view fault) {
  if (lines_ && lines_->first_latin1_line() > 0) {
    monitor_.tell(located(names_[current_], lines_->first_latin1_line(),
                          "this is not UTF-8, and was read as Latin-1: for any other encoding, "
                          "save the file as UTF-8"));
  }
  const bool may_be_empty = files_[current_].may_be_empty;
  if (fault.empty() && count_ == count_before_file_ && !may_be_empty)
    fault = "the file holds no puzzle";

  if (!fault.empty() && !is_stopped()) {
    had_faults_ = true;
    std::uint64_t line = lines_ ? lines_->line_number() : 0;
    if (lines_ && !lines_->fault().empty()) {
      while (lines_->next()) ++line;
      ++line;
    }
    monitor_.error(located(names_[current_], line, fault));
  }
  records_ = nullptr;
  puzzles_.reset();
  lines_.reset();
  file_.reset();
  ++current_;
}

Record first_record(const std::string& path) {
  Record first;
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return first;
  try {
    InputFile file(path, nullptr);
    LineReader lines(file);
    const std::unique_ptr<RecordSplitter> records = RecordSplitter::recognise(lines);
    Piece piece;
    if (!records || !records->next(lines, piece)) return first;
    Entry entry;
    entry.kind = Entry::Kind::record;
    entry.text = piece.text;
    entry.table = records->table();
    if (entry.table == nullptr) {
      open_entry(entry, first);
      return first;
    }
    Record row;
    open_entry(entry, row);
    for (const std::string& name : entry.table->names()) {
      if (!name.empty()) first.set_text(first.keep_name(name), row.text(name));
    }
  } catch (const InputError&) {
    first.clear();  // The job that reads the file will name the damage.
  }
  return first;
}

}  // namespace puzzlelab

// Where the verbs that end in a report write it, and the records behind it.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text_buffer.hpp"
#include "datasets/io/output_file.hpp"
#include "datasets/records/record.hpp"
#include "datasets/records/writer.hpp"
#include "jobs/command.hpp"
#include "jobs/options.hpp"
#include "render/report/document.hpp"

namespace puzzlelab {

// A Caller that is also this gets each report in all its formats, besides the one that it asked
// for.
class ReportTaker {
 public:
  virtual ~ReportTaker() = default;
  virtual void take_report(std::string_view format, std::string report) = 0;
};

// A name after --out that ends in .jsonl or .csv means the records, and the report then goes to
// standard output. --format jsonl or csv without --out gives the records alone.
class ReportOutput {
 public:
  // Throws UsageError, as OutputFile does.
  ReportOutput(const Options& options, bool has_records, std::span<const std::string> inputs,
               Caller& caller);

  // What to give each record to; empty if nobody asked for records.
  std::function<void(const Record&)> record_taker(std::vector<std::string> columns);

  // Ends the records and, unless the run was interrupted, writes the report.
  void finish(const std::function<render::Document()>& document,
              const std::function<std::string()>& json);

 private:
  enum class Form { text, json, html, jsonl, csv };

  static Form form_of(const std::string& path);

  Caller& caller_;
  std::unique_ptr<OutputFile> report_;
  std::unique_ptr<OutputFile> records_;
  Form report_form_ = Form::text;
  Format records_format_ = Format::jsonl;
  std::optional<RecordWriter> writer_;
  TextBuffer line_;
};

// Throws UsageError if two of these options name one file.
void refuse_shared_path(const Options& options, std::initializer_list<std::string_view> names);

}  // namespace puzzlelab

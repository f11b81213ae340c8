#include "api/report_output.hpp"

#include <fmt/format.h>

#include <array>
#include <filesystem>
#include <map>

#include "core/error.hpp"
#include "core/text.hpp"

namespace puzzlelab {
namespace {

constexpr std::array<std::string_view, 5> kFormNames{"text", "json", "html", "jsonl", "csv"};
constexpr std::size_t kReportForms = 3;

}  // namespace

void refuse_shared_path(const Options& options, std::initializer_list<std::string_view> names) {
  std::map<std::filesystem::path, std::string_view> owners;
  for (const std::string_view name : names) {
    if (!options.given(name)) continue;
    const std::string path(options.text(name));
    if (path.empty()) throw UsageError(fmt::format("--{} names no file", name));
    if (is_stream(path)) continue;
    const auto [owner, is_new] =
        owners.emplace(std::filesystem::weakly_canonical(std::filesystem::absolute(path)), name);
    if (!is_new)
      throw UsageError(fmt::format("--{} and --{} name the same file", owner->second, name));
  }
}

ReportOutput::Form ReportOutput::form_of(const std::string& path) {
  if (const std::optional<Format> format = format_of(path); format && *format != Format::jsonl) {
    return *format == Format::csv ? Form::csv : Form::text;
  }
  std::filesystem::path name = lowercase(path);
  if (name.extension() == ".gz" || name.extension() == ".zst") name = name.stem();
  if (name.extension() == ".html" || name.extension() == ".htm") return Form::html;
  if (name.extension() == ".json") return Form::json;
  return format_of(path) ? Form::jsonl : Form::text;
}

ReportOutput::ReportOutput(const Options& options, bool has_records,
                           std::span<const std::string> inputs, Caller& caller)
    : caller_(caller) {
  refuse_shared_path(options, {"out", "records"});
  const auto open = [&](const std::string& path) {
    return open_output(path, options, caller, inputs);
  };
  const std::string out(options.text("out"));
  const Form named = form_of(out);
  const std::span forms =
      std::span(kFormNames).first(has_records ? kFormNames.size() : kReportForms);
  const Form form =
      options.given("format") ? static_cast<Form>(options.choice("format", forms)) : named;
  if (form >= Form::jsonl || named >= Form::jsonl) {
    if (!has_records) {
      throw UsageError(
          fmt::format("{} is a name for records: end it in .html, .json or .txt", quote(out)));
    }
    if (options.given("records"))
      throw UsageError("--out or --format already asks for the records");
    records_format_ =
        (form >= Form::jsonl ? form : named) == Form::csv ? Format::csv : Format::jsonl;
    records_ = open(out);
    report_form_ = form < Form::jsonl ? form : Form::text;
    if (!is_stream(out)) report_ = open("");
    return;
  }
  report_form_ = form;
  if (options.given("records")) {
    const std::string path(options.text("records"));
    if (path == "-" && (out.empty() || out == "-")) {
      throw UsageError("records and the report cannot both go to standard output: give --out");
    }
    records_format_ = form_of(path) == Form::csv ? Format::csv : Format::jsonl;
    records_ = open(path);
  }
  report_ = open(out);
}

std::function<void(const Record&)> ReportOutput::record_taker(std::vector<std::string> columns) {
  if (!records_) return caller_.take_record;
  const RecordWriter& writer = writer_.emplace(records_format_, std::move(columns), false);
  line_.append(writer.header());
  return [this, &writer](const Record& record) {
    writer.append(record, line_);
    records_->write(line_.view());
    line_.clear();
  };
}

void ReportOutput::finish(const std::function<render::Document()>& document,
                          const std::function<std::string()>& json) {
  if (records_) caller_.stop ? records_->finish() : records_->close();
  if (caller_.stop) return;
  if (auto* taker = dynamic_cast<ReportTaker*>(&caller_)) {
    const render::Document whole = document();
    taker->take_report("text", render::to_text(whole));
    taker->take_report("json", json());
    taker->take_report("html", render::to_html(whole));
  }
  if (!report_) return;
  report_->write(report_form_ == Form::json   ? json()
                 : report_form_ == Form::html ? render::to_html(document())
                                              : render::to_text(document()));
  report_->close();
}

}  // namespace puzzlelab

// A verb runs on a thread of its own, and Python fetches its rows from a short queue. So records
// stream in flat memory, and the caller's thread is free for progress and Ctrl-C.

#include <unistd.h>

#include <condition_variable>
#include <cstring>
#include <mutex>
#include <thread>

#include "api/rows.hpp"
#include "jobs/input.hpp"
#include "python/src/binding.hpp"

namespace puzzlelab::python {
namespace {

using Runs = std::vector<std::pair<std::string, Settings>>;

struct Cancelled : std::exception {};

verbs::Result read_files(const verbs::Request& request) {
  for (const std::string& path : request.files) {
    read_records(path, [&](const Row& row) {
      if (*request.cancel) throw Cancelled();
      request.on_row(row);
    });
  }
  return {};
}

verbs::Result call_verb(const std::string& verb, const verbs::Request& request) {
  using namespace verbs;
  static const std::map<std::string, Result (*)(const Request&)> kVerbs{
      {"solve", verbs::solve},   {"generate", verbs::generate},
      {"rate", verbs::rate},     {"verify", verbs::verify},
      {"report", report},        {"restarts", restarts},
      {"compare", compare},      {"graph", graph},
      {"export", export_as},     {"merge", merge},
      {"dedupe", verbs::dedupe}, {"split", verbs::split},
      {"schema", schema},        {"read", read_files}};
  return kVerbs.at(verb)(request);
}

void estimate_with(const py::object& heuristic, std::span<const std::uint8_t> rows,
                   std::span<double> out) {
  const py::gil_scoped_acquire held;
  const py::bytes values =
      heuristic(py::bytearray(reinterpret_cast<const char*>(rows.data()), rows.size()), out.size());
  const auto bytes = static_cast<std::string_view>(values);
  if (bytes.size() != out.size_bytes())
    throw UsageError("the heuristic must give one number a board");
  std::memcpy(out.data(), bytes.data(), bytes.size());
}

// All that the job's thread uses.
struct RunningVerb {
  void push(const Row& row) {
    std::unique_lock lock(mutex);
    changed.wait(lock, [&] { return ready.size() < kMostReady || cancel; });
    if (cancel && ready.size() >= kMostReady) return;
    ready.push_back(row);
    if (ready.size() == kMostReady / 2) changed.notify_all();
  }

  void run(const std::string& verb) {
    try {
      result = call_verb(verb, request);
    } catch (const std::exception&) {
      fault = std::current_exception();
    }
    const std::lock_guard lock(mutex);
    is_over = true;
    changed.notify_all();
  }

  static constexpr std::size_t kMostReady = 4096;

  verbs::Request request;
  std::vector<Row> rows;
  std::string text;
  py::object heuristic;
  std::atomic<bool> cancel = false;
  std::atomic<std::uint64_t> done = 0;
  std::atomic<std::uint64_t> total = 0;
  std::thread thread;
  verbs::Result result;
  std::exception_ptr fault;

  std::mutex mutex;  // Guards the rest.
  std::condition_variable changed;
  std::vector<Row> ready;
  bool is_over = false;
};

class VerbJob {
 public:
  VerbJob(const std::string& verb, const std::string& game, const Settings& settings,
          const std::vector<std::string>& files, const py::iterable& records, std::string text,
          const Runs& runs, py::object heuristic)
      : game_(game.empty() ? nullptr : &game_named(game)) {
    RunningVerb& job = *job_;
    std::optional<Command> command;
    for (const py::handle record : records) {
      if (!py::isinstance<py::bytes>(record)) {
        job.rows.push_back(row_from(record, game_));
        continue;
      }
      if (!command) command = command_of(find_verb(verb)->verb, game, settings);
      job.rows.push_back(row_of_text(*command, record.cast<std::string_view>()));
    }
    job.text = std::move(text);
    job.heuristic = std::move(heuristic);
    job.request = {.game = game,
                   .settings = settings,
                   .files = files,
                   .rows = job.rows,
                   .text = job.text,
                   .runs = runs,
                   .on_row = std::bind_front(&RunningVerb::push, &job),
                   .on_progress =
                       [&job](std::uint64_t done, std::uint64_t total) {
                         job.done = done;
                         job.total = total;
                       },
                   .cancel = &job.cancel};
    if (!job.heuristic.is_none())
      job.request.heuristic = std::bind_front(estimate_with, std::cref(job.heuristic));
    job.thread = std::thread(&RunningVerb::run, &job, verb);
  }
  VerbJob(const VerbJob&) = delete;
  VerbJob& operator=(const VerbJob&) = delete;
  ~VerbJob() { close(); }

  // The rows that are ready within a short wait, or None after the last.
  py::object take() {
    if (!job_ || getpid() != owner_)
      throw RunError("a job cannot go on once closed, or in a forked process");
    std::vector<Row> rows;
    bool is_over = false;
    {
      const WithoutGil released;
      std::unique_lock lock(job_->mutex);
      job_->changed.wait_for(lock, std::chrono::milliseconds(50), [&] {
        return job_->is_over || job_->ready.size() >= RunningVerb::kMostReady / 2;
      });
      rows.swap(job_->ready);
      is_over = job_->is_over;
      job_->changed.notify_all();
    }
    if (rows.empty() && is_over) {
      if (job_->fault) std::rethrow_exception(job_->fault);
      return py::none();
    }
    py::list records;
    for (Row& row : rows) records.append(dict_of(std::move(row), game_));
    return records;
  }

  std::pair<std::uint64_t, std::uint64_t> progress() const { return {job_->done, job_->total}; }

  // Once take() has given None.
  py::dict result() const {
    const verbs::Result& result = job_->result;
    const auto texts = [](const std::vector<std::string>& messages) {
      py::list list;
      for (const std::string& message : messages) list.append(str_of(message));
      return list;
    };
    py::dict report;
    for (const auto& [format, text] : result.report) report[str_of(format)] = str_of(text);
    return py::dict(py::arg("status") = result.status, py::arg("output") = py::bytes(result.text),
                    py::arg("counts") = result.counts, py::arg("notes") = texts(result.notes),
                    py::arg("errors") = texts(result.errors), py::arg("report") = report);
  }

  void close() {
    if (!job_) return;
    if (getpid() != owner_) {
      // A fork has no such thread to wait for, and its locks may be held for good.
      [[maybe_unused]] const RunningVerb* abandoned = job_.release();
      return;
    }
    std::thread thread = std::move(job_->thread);  // Under the GIL, so that one caller gets it.
    if (!thread.joinable()) return;
    const WithoutGil released;
    {
      const std::lock_guard lock(job_->mutex);
      job_->cancel = true;
    }
    job_->changed.notify_all();
    thread.join();
  }

 private:
  const Game* game_;
  pid_t owner_ = getpid();
  std::unique_ptr<RunningVerb> job_ = std::make_unique<RunningVerb>();
};

}  // namespace

void bind_jobs(py::module_& module) {
  py::class_<VerbJob>(module, "Job")
      .def(py::init<const std::string&, const std::string&, const Settings&,
                    const std::vector<std::string>&, const py::iterable&, std::string, const Runs&,
                    py::object>())
      .def("take", &VerbJob::take)
      .def("progress", &VerbJob::progress)
      .def("result", &VerbJob::result)
      .def("close", &VerbJob::close);
}

}  // namespace puzzlelab::python

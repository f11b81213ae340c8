#include "jobs/pipeline.hpp"

#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "jobs/spill_file.hpp"

namespace puzzlelab {
namespace {

using namespace std::chrono_literals;

// A batch has hundreds of slots, so a larger buffer is freed once it is delivered.
constexpr std::size_t kMostReusedBytes = 1 << 20;

// Padded, as neighbouring slots are filled by different threads.
struct alignas(64) Slot {
  ChunkResult result;
  std::atomic<bool> done = false;
};

// The memory of a batch in flight. It is reused, so the steady state allocates nothing.
struct Storage {
  explicit Storage(std::size_t chunks) : slots(chunks) {}
  Batch batch;
  std::vector<Slot> slots;
};

struct Work {
  std::unique_ptr<Storage> storage;  // Null once the results are spilled.
  std::size_t chunks = 0;
  bool is_awaited = false;  // The input paused after it, perhaps until it is answered.
  std::atomic<std::size_t> claimed = 0;
  std::atomic<std::size_t> finished = 0;
  std::size_t delivered = 0;
  SpillFile::Extent spilled_lines{};
  Tally spilled_tally;
};

// Enough entries to make the locks cheap, and few enough that a batch stays in the cache.
std::size_t chunks_per_batch(std::size_t chunk) {
  return std::max<std::size_t>(2, std::clamp<std::size_t>(8 * chunk, 256, 1024) / chunk);
}

class Run {
 public:
  Run(const Pipeline& pipeline, Source& source, std::atomic<bool>& stop)
      : pipeline_(pipeline),
        source_(source),
        stop_(stop),
        chunks_per_batch_(chunks_per_batch(pipeline.chunk)),
        batches_before_spilling_(24 + static_cast<std::size_t>(pipeline.threads)) {}

  void run() {
    {
      const std::jthread ticker([this](const std::stop_token& over) { tick_until(over); });
      tbb::task_arena(pipeline_.threads).execute([this] {
        tbb::task_group workers;
        for (int thread = 0; thread < pipeline_.threads; ++thread) {
          workers.run([this] { guarded([this] { work(); }); });
        }
        workers.wait();
      });
    }
    if (!delivery_failed_) deliver_finished();
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  template <class Step>
  void guarded(Step step) {
    try {
      step();
    } catch (...) {
      const std::lock_guard lock(queue_mutex_);
      if (!failure_) failure_ = std::current_exception();
      stop_ = true;
    }
  }

  // Runs a step that writes, alone. After one has failed, no other may write behind the gap.
  template <class Step>
  void delivering(Step step) {
    const std::lock_guard lock(delivery_mutex_);
    if (delivery_failed_) return;
    delivery_failed_ = delivering_ = true;
    step();
    delivery_failed_ = delivering_ = false;
  }

  void tick_until(const std::stop_token& over) {
    std::mutex mutex;
    std::condition_variable_any never;
    std::unique_lock lock(mutex);
    while (!never.wait_for(lock, over, 100ms, [&] { return over.stop_requested(); })) {
      guarded([this] {
        delivering([this] {
          deliver_finished();
          if (pipeline_.tick) pipeline_.tick(done_, expected_);
        });
      });
    }
  }

  void work() {
    Pipeline::Processor process;
    while (const std::shared_ptr<Work> work = next_work()) {
      if (!process) process = pipeline_.make_processor();
      for (std::size_t chunk = 0; !stop_ && (chunk = work->claimed++) < work->chunks;) {
        const std::span<Entry> rest =
            std::span(work->storage->batch.entries()).subspan(chunk * pipeline_.chunk);
        const std::size_t count = std::min(rest.size(), pipeline_.chunk);
        Slot& slot = work->storage->slots[chunk];
        // A thread that waits inside a parallel search must not start another worker's loop.
        tbb::this_task_arena::isolate([&] { process(rest.first(count), slot.result); });
        if (stop_) return;  // The search may have been cut short.
        done_.fetch_add(count, std::memory_order_relaxed);
        slot.done.store(true, std::memory_order_release);
        if (++work->finished == work->chunks) complete(*work);
      }
    }
  }

  // The oldest batch with a chunk to claim, or null when there will be no more.
  std::shared_ptr<Work> next_work() {
    while (!stop_) {
      std::unique_lock queue(queue_mutex_);
      while (!open_.empty() && open_.front()->claimed >= open_.front()->chunks) open_.pop_front();
      // One thread reads ahead while the others work.
      const bool reads_ahead =
          pipeline_.threads > 1 && (open_.empty() || !open_.back()->is_awaited);
      const std::size_t wanted = reads_ahead ? 3 : 1;
      const bool has_room = in_memory_ < 2 * batches_before_spilling_;
      if (open_.size() < wanted && has_room && !reading_ && !ended_) {
        read_batch(queue);
      } else if (!open_.empty()) {
        return open_.front();
      } else if (ended_) {
        break;
      } else {
        changed_.wait_for(queue, 20ms);
      }
    }
    return nullptr;
  }

  void read_batch(std::unique_lock<std::mutex>& queue) {
    auto work = std::make_shared<Work>();
    if (spare_.empty()) spare_.push_back(std::make_unique<Storage>(chunks_per_batch_));
    work->storage = std::move(spare_.back());
    spare_.pop_back();
    reading_ = true;
    queue.unlock();

    Batch& batch = work->storage->batch;
    batch.clear();
    const bool filled = source_.fill(batch, chunks_per_batch_ * pipeline_.chunk);
    work->chunks = (batch.entries().size() + pipeline_.chunk - 1) / pipeline_.chunk;
    work->is_awaited = work->chunks < chunks_per_batch_ && batch.has_room_for_text();
    expected_ = source_.expected_count();

    queue.lock();
    reading_ = false;
    ended_ = !filled;
    if (filled) {
      ++in_memory_;
      open_.push_back(work);
      undelivered_.push_back(work);
    }
    changed_.notify_all();
  }

  void complete(Work& work) {
    // Waiting for the writer would idle this thread. The writer goes on to this batch, or if it has
    // just looked, the next to finish one or the ticker does.
    if (delivering_ && !work.is_awaited && in_memory_ <= batches_before_spilling_) return;
    delivering([&] {
      deliver_finished();
      if (work.is_awaited && pipeline_.tick) pipeline_.tick(done_, expected_);
      if (work.storage && in_memory_ > batches_before_spilling_) spill(work);
    });
  }

  void deliver_finished() {
    for (;;) {
      std::unique_lock queue(queue_mutex_);
      if (undelivered_.empty()) return;
      Work& work = *undelivered_.front();
      queue.unlock();
      if (work.storage) {
        for (; work.delivered < work.chunks; ++work.delivered) {
          Slot& slot = work.storage->slots[work.delivered];
          if (!slot.done.load(std::memory_order_acquire)) return;
          pipeline_.deliver(slot.result.lines.view(), slot.result.tally);
          if (slot.result.lines.size() > kMostReusedBytes) slot.result.lines = {};
        }
        recycle(work);
      } else {
        pipeline_.deliver(spill_file_.take(work.spilled_lines), work.spilled_tally);
      }
      queue.lock();
      undelivered_.pop_front();
    }
  }

  // If the file has no room the batch stays in memory, and reading soon pauses.
  void spill(Work& work) {
    std::string lines;
    for (const Slot& slot : std::span(work.storage->slots).first(work.chunks)) {
      lines += slot.result.lines.view();
      work.spilled_tally.merge(slot.result.tally);
    }
    if (const std::optional<SpillFile::Extent> extent = spill_file_.store(lines)) {
      work.spilled_lines = *extent;
      recycle(work);
    }
  }

  void recycle(Work& work) {
    for (Slot& slot : std::span(work.storage->slots).first(work.chunks)) {
      slot.result.lines.clear();
      slot.result.tally.clear();
      slot.done.store(false, std::memory_order_relaxed);
    }
    const std::lock_guard queue(queue_mutex_);
    spare_.push_back(std::move(work.storage));
    --in_memory_;
  }

  const Pipeline& pipeline_;
  Source& source_;
  std::atomic<bool>& stop_;
  const std::size_t chunks_per_batch_;
  const std::size_t batches_before_spilling_;

  std::mutex queue_mutex_;  // Guards this group. May be taken while delivery_mutex_ is held.
  std::condition_variable changed_;
  std::deque<std::shared_ptr<Work>> open_;
  std::deque<std::shared_ptr<Work>> undelivered_;
  std::vector<std::unique_ptr<Storage>> spare_;
  bool reading_ = false;
  bool ended_ = false;
  std::exception_ptr failure_;

  std::mutex delivery_mutex_;  // Guards this group, and what Work holds for delivery.
  SpillFile spill_file_;
  bool delivery_failed_ = false;

  std::atomic<bool> delivering_ = false;
  std::atomic<std::size_t> in_memory_ = 0;
  std::atomic<std::uint64_t> expected_ = 0;
  alignas(64) std::atomic<std::uint64_t> done_ = 0;
};

}  // namespace

void run_pipeline(const Pipeline& pipeline, Source& source, std::atomic<bool>& stop) {
  Run(pipeline, source, stop).run();
}

}  // namespace puzzlelab

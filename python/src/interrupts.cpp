// Python only notes Ctrl-C until its own code runs again, so a search needs a handler of its own.

#include <pthread.h>
#include <unistd.h>

#include <csignal>

#include "python/src/binding.hpp"

namespace puzzlelab::python {
namespace {

std::atomic<std::atomic<bool>*> flag_to_set = nullptr;
struct sigaction pythons_action;

void on_interrupt(int number) {
  if (std::atomic<bool>* flag = flag_to_set) *flag = true;
  pythons_action.sa_handler(number);
}

// Only there does Python raise KeyboardInterrupt, or change handlers.
bool is_main_thread() {
  static unsigned long main_thread = 0;
  if (main_thread == 0) {
    main_thread =
        py::module_::import("threading").attr("main_thread")().attr("ident").cast<unsigned long>();
    pthread_atfork(nullptr, nullptr, [] { main_thread = PyThread_get_thread_ident(); });
  }
  return PyThread_get_thread_ident() == main_thread;
}

class InterruptWatch {
 public:
  explicit InterruptWatch(std::atomic<bool>& stop) {
    if (flag_to_set != nullptr || !is_main_thread()) return;
    sigaction(SIGINT, nullptr, &pythons_action);
    if ((pythons_action.sa_flags & SA_SIGINFO) != 0 || pythons_action.sa_handler == SIG_DFL ||
        pythons_action.sa_handler == SIG_IGN)
      return;
    struct sigaction own = pythons_action;
    own.sa_handler = on_interrupt;
    flag_to_set = &stop;
    sigaction(SIGINT, &own, nullptr);
    is_watching_ = true;
  }
  InterruptWatch(const InterruptWatch&) = delete;
  InterruptWatch& operator=(const InterruptWatch&) = delete;
  ~InterruptWatch() {
    if (!is_watching_) return;
    sigaction(SIGINT, &pythons_action, nullptr);
    flag_to_set = nullptr;
  }

 private:
  bool is_watching_ = false;
};

}  // namespace

WithoutGil::~WithoutGil() {
  try {
    PyEval_RestoreThread(saved_);
  } catch (...) {
    // At exit Python unwinds a thread that asks for the GIL, which aborts in a destructor. So the
    // thread waits here for the end, as Python 3.14 makes it do.
    while (true) pause();
  }
}

void run_interruptibly(std::atomic<bool>& stop, const std::function<void()>& work) {
  do {
    stop = false;
    std::exception_ptr fault;
    try {
      const InterruptWatch watch(stop);
      const WithoutGil released;
      work();
    } catch (const std::exception&) {
      fault = std::current_exception();
    }
    if (stop && PyErr_CheckSignals() != 0) throw py::error_already_set();
    if (fault) std::rethrow_exception(fault);
  } while (stop);
}

}  // namespace puzzlelab::python

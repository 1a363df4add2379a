#include "Isolation.h"

#include "ChildProcess.h"
#include "Meters.h"

#include <cmath>
#include <csignal>
#include <cstring>
#include <new>

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>

using namespace llvm;

namespace attune::bench {

constexpr int OutOfMemoryStatus = 99;

Outcome isolate(function_ref<Expected<std::string>()> Job) {
  const Transcript Run = runInChild([&](raw_ostream &Output) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    std::set_new_handler([] { std::_Exit(OutOfMemoryStatus); });
    install_bad_alloc_error_handler(
        [](void *, const char *, bool) { std::_Exit(OutOfMemoryStatus); });
    Expected<std::string> Result = Job();
    const int Status = Result ? EXIT_SUCCESS : EXIT_FAILURE;
    Output << (Result ? *Result : toString(Result.takeError()));
    return Status;
  });
  const std::string Answer = StringRef(Run.Output).trim().str();
  const std::string First =
      StringRef(Run.Complaints).trim().split('\n').first.str();
  if (Run.ExitStatus == OutOfMemoryStatus)
    return {Ending::Crashed, "out of memory"};
  if (Run.Signal == SIGPROF)
    return {Ending::TimedOut, ""};
  if (Run.Signal)
    return {Ending::Crashed,
            strsignal(Run.Signal) + (First.empty() ? "" : ": " + First)};
  return {Run.succeeded() ? Ending::Done : Ending::Failed,
          Answer.empty() ? First : Answer};
}

static void setTimer(double Seconds) {
  const auto Micro = static_cast<int64_t>(std::ceil(Seconds * 1e6));
  const itimerval Timer = {{}, {Micro / 1'000'000, Micro % 1'000'000}};
  setitimer(ITIMER_PROF, &Timer, nullptr);
}

/// Returns the limit as it was. Linux applies it as the stack or heap grows.
static uint64_t setLimit(int Resource, uint64_t Bytes) {
  rlimit Limit{};
  getrlimit(Resource, &Limit);
  const uint64_t Before = Limit.rlim_cur;
  if (Bytes)
    Limit.rlim_cur = std::min<uint64_t>(Bytes, Limit.rlim_max);
  setrlimit(Resource, &Limit);
  return Before;
}

Limits::Limits(double Seconds, uint64_t StackBytes, uint64_t HeapBytes)
    : UsualStackBytes(setLimit(RLIMIT_STACK, StackBytes)),
      UsualDataBytes(setLimit(RLIMIT_DATA, reservedBytes() + HeapBytes)) {
  setTimer(Seconds);
}

Limits::~Limits() {
  setTimer(0);
  setLimit(RLIMIT_STACK, UsualStackBytes);
  setLimit(RLIMIT_DATA, UsualDataBytes);
}

} // namespace attune::bench

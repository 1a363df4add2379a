#include "Isolation.h"

#include "Meters.h"

#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

#include <cmath>
#include <csignal>
#include <cstring>
#include <new>

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace attune::bench {

constexpr int OutOfMemoryStatus = 99;

static int checked(int Result) {
  if (Result < 0)
    reportFatalUsageError(Twine("cannot run a child process: ") +
                          std::strerror(errno));
  return Result;
}

static std::string readAndClose(int File) {
  auto Buffer = MemoryBuffer::getOpenFile(File, "", /*FileSize=*/-1);
  close(File);
  return Buffer ? (*Buffer)->getBuffer().trim().str() : "";
}

[[noreturn]] static void runAsChild(function_ref<Expected<std::string>()> Job,
                                    int Answer, int Complaints) {
  const rlimit NoCore = {0, 0};
  setrlimit(RLIMIT_CORE, &NoCore);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  dup2(Complaints, STDERR_FILENO);
  std::set_new_handler([] { std::_Exit(OutOfMemoryStatus); });
  install_bad_alloc_error_handler(
      [](void *, const char *, bool) { std::_Exit(OutOfMemoryStatus); });
  Expected<std::string> Result = Job();
  const int Status = Result ? EXIT_SUCCESS : EXIT_FAILURE;
  raw_fd_ostream(Answer, /*shouldClose=*/true)
      << (Result ? *Result : toString(Result.takeError()));
  std::_Exit(Status);
}

Outcome isolate(function_ref<Expected<std::string>()> Job) {
  const int AnswerFile = checked(memfd_create("answer", MFD_CLOEXEC));
  const int ComplaintsFile = checked(memfd_create("complaints", MFD_CLOEXEC));
  outs().flush();
  const pid_t Child = checked(fork());
  if (Child == 0)
    runAsChild(Job, AnswerFile, ComplaintsFile);

  int Status = 0;
  checked(waitpid(Child, &Status, 0));
  const std::string Answer = readAndClose(AnswerFile);
  const std::string Complaints = readAndClose(ComplaintsFile);
  const std::string First = StringRef(Complaints).split('\n').first.str();
  if (WIFEXITED(Status) && WEXITSTATUS(Status) == OutOfMemoryStatus)
    return {Ending::Crashed, "out of memory"};
  if (WIFEXITED(Status))
    return {Status ? Ending::Failed : Ending::Done,
            Answer.empty() ? First : Answer};
  if (WTERMSIG(Status) == SIGPROF)
    return {Ending::TimedOut, ""};
  return {Ending::Crashed,
          strsignal(WTERMSIG(Status)) + (First.empty() ? "" : ": " + First)};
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

#include "campaign/Isolation.h"

#include "llvm/Support/raw_ostream.h"

#include <array>
#include <csignal>
#include <cstring>

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace attune::fuzz {
namespace {

constexpr rlim_t MostCpuSeconds = 60;

int checked(int Result) {
  if (Result < 0)
    reportFatalUsageError(Twine("cannot start a process: ") +
                          std::strerror(errno));
  return Result;
}

std::string readAndClose(int File) {
  std::string Text;
  std::array<char, 4096> Chunk;
  ssize_t Size = 0;
  while ((Size = pread(File, Chunk.data(), Chunk.size(), Text.size())) > 0)
    Text.append(Chunk.data(), Size);
  close(File);
  return Text;
}

[[noreturn]] void runAsChild(function_ref<Error(raw_ostream &)> Job, int Output,
                             int Complaints) {
  const rlimit Time = {MostCpuSeconds, MostCpuSeconds + 1};
  const rlimit NoCore = {0, 0};
  setrlimit(RLIMIT_CPU, &Time);
  setrlimit(RLIMIT_CORE, &NoCore);
  dup2(Complaints, STDERR_FILENO);
  raw_fd_ostream Stream(Output, /*shouldClose=*/false, /*unbuffered=*/true);
  Error Problem = Job(Stream);
  const int Status = Problem ? EXIT_FAILURE : EXIT_SUCCESS;
  logAllUnhandledErrors(std::move(Problem), errs());
  std::_Exit(Status);
}

} // namespace

Transcript isolate(function_ref<Error(raw_ostream &)> Job) {
  const int Output = checked(memfd_create("output", MFD_CLOEXEC));
  const int Complaints = checked(memfd_create("complaints", MFD_CLOEXEC));
  outs().flush();
  const pid_t Child = checked(fork());
  if (Child == 0)
    runAsChild(Job, Output, Complaints);

  int Status = 0;
  checked(waitpid(Child, &Status, 0));
  Transcript Result = {Status == 0, readAndClose(Output),
                       readAndClose(Complaints)};
  if (WIFSIGNALED(Status))
    Result.Complaints += std::string(strsignal(WTERMSIG(Status))) + '\n';
  return Result;
}

} // namespace attune::fuzz

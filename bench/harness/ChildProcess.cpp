#include "ChildProcess.h"

#include "llvm/Support/MemoryBuffer.h"

#include <cstring>

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace attune {

static int checked(int Result) {
  if (Result < 0)
    reportFatalUsageError(Twine("cannot run a child process: ") +
                          std::strerror(errno));
  return Result;
}

static std::string readAndClose(int File) {
  auto Buffer = MemoryBuffer::getOpenFile(File, "", /*FileSize=*/-1);
  close(File);
  return Buffer ? (*Buffer)->getBuffer().str() : "";
}

Transcript runInChild(function_ref<int(raw_ostream &)> Job) {
  const int Output = checked(memfd_create("output", MFD_CLOEXEC));
  const int Complaints = checked(memfd_create("complaints", MFD_CLOEXEC));
  outs().flush();
  const pid_t Child = checked(fork());
  if (Child == 0) {
    const rlimit NoCore = {0, 0};
    setrlimit(RLIMIT_CORE, &NoCore);
    dup2(Complaints, STDERR_FILENO);
    raw_fd_ostream Stream(Output, /*shouldClose=*/false, /*unbuffered=*/true);
    std::_Exit(Job(Stream));
  }

  int Status = 0;
  checked(waitpid(Child, &Status, 0));
  return {readAndClose(Output), readAndClose(Complaints),
          WIFEXITED(Status) ? WEXITSTATUS(Status) : 0,
          WIFSIGNALED(Status) ? WTERMSIG(Status) : 0};
}

} // namespace attune

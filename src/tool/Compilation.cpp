#include "Compilation.h"

#include "Messages.h"

#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/LLVMRemarkStreamer.h"
#include "llvm/Remarks/RemarkStreamer.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Signals.h"

#include <csignal>
#include <cstring>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace attune::tool {

// The child's answer is a message if it exits with 1. With 0 it is a row of
// records, each the bytes of some `Figures` and a name that ends in a null. The
// first has the total, and the processor for a name.

[[noreturn]] static void answer(int Pipe, StringRef Bytes, int Status) {
  raw_fd_ostream(Pipe, /*shouldClose=*/false) << Bytes;
  // The parent's buffers and temporary files are not ours to flush or remove.
  _exit(Status);
}

static std::string encode(const MachineCode &Code) {
  std::string Bytes;
  auto Add = [&](const std::string &Name, const Figures &Counts) {
    Bytes.append(reinterpret_cast<const char *>(&Counts), sizeof Counts);
    Bytes.append(Name.c_str(), std::strlen(Name.c_str()) + 1);
  };
  Add(Code.Processor, Code.Total);
  for (const auto &[Name, Counts] : Code.Kernels)
    Add(Name, Counts);
  return Bytes;
}

static MachineCode decode(StringRef Bytes) {
  auto Take = [&] {
    std::pair<std::string, Figures> Record;
    std::memcpy(&Record.second, Bytes.data(), sizeof(Figures));
    std::tie(Record.first, Bytes) =
        Bytes.drop_front(sizeof(Figures)).split('\0');
    return Record;
  };
  MachineCode Code;
  std::tie(Code.Processor, Code.Total) = Take();
  while (!Bytes.empty())
    Code.Kernels.push_back(Take());
  return Code;
}

namespace {
/// Ends the child at the first error, and drops warnings and remarks.
struct FirstError : DiagnosticHandler {
  explicit FirstError(int Pipe) : Pipe(Pipe) {}
  bool handleDiagnostics(const DiagnosticInfo &Info) override {
    if (Info.getSeverity() != DS_Error)
      return true;
    std::string Message;
    raw_string_ostream OS(Message);
    DiagnosticPrinterRawOStream Printer(OS);
    Info.print(Printer);
    answer(Pipe, Message, 1);
  }
  int Pipe;
};
} // namespace

[[noreturn]] static void runChild(int Pipe, Module &M,
                                  const TargetMachine &Model, bool EachKernel) {
  // LLVM's handlers would remove the parent's files, and ask for a bug report.
  sys::unregisterHandlers();
  install_fatal_error_handler(
      [](void *To, const char *Message, bool) {
        answer(*static_cast<int *>(To), Message, 1);
      },
      &Pipe);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  rlimit NoCore = {};
  setrlimit(RLIMIT_CORE, &NoCore);
  // What the back end prints would land in the report or the module.
  for (int Stream : {STDOUT_FILENO, STDERR_FILENO})
    dup2(::open("/dev/null", O_WRONLY), Stream);
  M.getContext().setLLVMRemarkStreamer(nullptr);
  M.getContext().setDiagnosticHandler(std::make_unique<FirstError>(Pipe));

  Expected<MachineCode> Code = compile(M, Model, EachKernel);
  if (!Code)
    answer(Pipe, toString(Code.takeError()), 1);
  answer(Pipe, encode(*Code), 0);
}

Compilation::Compilation(Module &M, const TargetMachine &Model,
                         bool EachKernel) {
  // If our own parent ignored the signal, `waitpid` would get no status.
  std::signal(SIGCHLD, SIG_DFL);
  int Ends[2];
  if (pipe(Ends) != 0) {
    NotStarted = errnoAsErrorCode();
    return;
  }
  Answer = Ends[0];
  Child = fork();
  if (Child == 0) {
    close(Answer);
    runChild(Ends[1], M, Model, EachKernel);
  }
  if (Child < 0)
    NotStarted = errnoAsErrorCode();
  close(Ends[1]);
}

Compilation::~Compilation() {
  if (Child > 0) {
    kill(Child, SIGKILL);
    waitpid(Child, nullptr, 0);
  }
  if (Answer >= 0)
    close(Answer);
}

Expected<MachineCode> Compilation::wait() {
  if (NotStarted)
    return failure("it did not start: {}", NotStarted.message());
  SmallString<0> Bytes;
  if (Error Failed = sys::fs::readNativeFileToEOF(Answer, Bytes))
    return Failed;
  int Status = 0;
  waitpid(std::exchange(Child, -1), &Status, 0);
  if (WIFSIGNALED(Status))
    return failure("{}", strsignal(WTERMSIG(Status)));
  if (WEXITSTATUS(Status) != 0 || Bytes.size() <= sizeof(Figures))
    return failure("{}", Bytes.str().split('\n').first.str());
  return decode(Bytes);
}

} // namespace attune::tool

#include "campaign/Failure.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/raw_ostream.h"

#include <fmt/core.h>

using namespace llvm;

namespace attune::fuzz {
namespace {

std::string quoted(StringRef Word) {
  std::string Text = "'";
  for (const char C : Word)
    Text += C == '\'' ? std::string("'\\''") : std::string(1, C);
  return Text + "'";
}

Error write(const std::string &Path, StringRef Text) {
  return writeToOutput(Path, [&](raw_ostream &OS) {
    OS << Text;
    return Error::success();
  });
}

std::string commandFor(const Trial &How) {
  std::string Command =
      quoted(sys::fs::getMainExecutable(nullptr, nullptr)) + " check";
  if (const std::string Parameters = How.Opts.str(); !Parameters.empty())
    Command += " --options=" + quoted(Parameters);
  if (!How.Pipeline.empty())
    Command += " --pipeline=" + quoted(How.Pipeline);
  if (!How.FollowUp.empty())
    Command += " --follow-up=" + quoted(How.FollowUp);
  if (How.JoinsFollowUp)
    Command += " --attune-in-follow-up";
  return Command;
}

} // namespace

Error keepFailure(StringRef Folder, StringRef Program, const Trial &How,
                  const Verdict &Found, unsigned ReduceSeconds) {
  if (const std::error_code Problem = sys::fs::create_directories(Folder))
    return createFileError(Folder, Problem);
  const std::string Input = (Folder + "/program.ll").str();
  const std::string Script = (Folder + "/check.sh").str();
  const std::string Reduced = (Folder + "/reduced.ll").str();
  const std::string Command = commandFor(How);
  if (Error E = write(Input, Program))
    return E;
  if (Error E =
          write(Script, fmt::format("#!/bin/sh\nexec {} \"$@\"\n", Command)))
    return E;
  if (const std::error_code Problem = sys::fs::setPermissions(
          Script, sys::fs::owner_all | sys::fs::all_read))
    return createFileError(Script, Problem);
  outs() << "  repeat:  " << Command << ' ' << Input << '\n';
  outs().flush();
  if (ReduceSeconds == 0)
    return Error::success();

  // It saves each step, so a result is there even if its time runs out. The
  // passes that are left out would change what the host may assume.
  if (const std::error_code Problem = sys::fs::remove(Reduced))
    return createFileError(Reduced, Problem);
  const StringRef LeftOut = "--skip-delta-passes=global-values,global-objects,"
                            "function-data,module-data,ir-passes";
  sys::ExecuteAndWait(LLVM_REDUCE,
                      {LLVM_REDUCE, "--test", Script, "--test-arg",
                       "--expect-failure=" + Found.Step, LeftOut, "-o", Reduced,
                       Input},
                      std::nullopt, {"", "", ""}, ReduceSeconds);
  outs() << "  reduced: "
         << (sys::fs::exists(Reduced) ? Reduced : "llvm-reduce gave nothing")
         << '\n';
  return Error::success();
}

} // namespace attune::fuzz

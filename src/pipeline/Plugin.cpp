// The plugin is part of the program that loads it, so unlike the library it may
// have a flag, print and exit.

#include "ir/Releases.h"
#include "pipeline/Registration.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/WithColor.h"

#include <cstdlib>

using namespace llvm;
using namespace attune;

/// A parsing callback cannot return an error, and PassBuilder would only report
/// an unknown pass.
[[noreturn]] static void fail(Error Failure) {
  WithColor::error() << toString(std::move(Failure)) << '\n';
  sys::RunInterruptHandlers(); // Removes unfinished output files.
  std::_Exit(1);               // clang takes LLVM's own exit for a crash.
}

static Options parseOrFail(StringRef Given) {
  Expected<Options> Opts = Options::parse(Given);
  if (!Opts)
    fail(Opts.takeError());
  Opts->Log = &errs();
  return *Opts;
}

static cl::opt<std::string> Parameters(
    "attune-options", cl::value_desc("A;B"),
    cl::desc("Attune's parameters in the default pipelines, as in attune<A;B>"),
    // Fails once and early, rather than in each of a linker's threads.
    cl::callback([](const std::string &Given) { parseOrFail(Given); }));

static Options optionsFromFlag() { return parseOrFail(Parameters); }

extern "C" LLVM_ATTRIBUTE_WEAK PassPluginLibraryInfo llvmGetPassPluginInfo() {
  static const std::string Version = version().str();
  return {LLVM_PLUGIN_API_VERSION, "Attune", Version.c_str(),
          [](PassBuilder &Builder) {
            registerFor({optionsFromFlag, &errs(), fail}, Builder);
          }};
}

// The plugin is part of the program that loads it, so unlike the library it may
// have a flag, print and exit.

#include "pipeline/Registration.h"

#include "llvm/Plugins/PassPlugin.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace attune;

static cl::opt<std::string> Parameters(
    "attune-options", cl::value_desc("A;B"),
    cl::desc(
        "Attune's parameters in the default pipelines, as in attune<A;B>"));

/// A parsing callback cannot return an error. The builder would call the pass
/// unknown, which hides the cause.
[[noreturn]] static void fail(Error Failure) {
  WithColor::error() << toString(std::move(Failure)) << '\n';
  sys::RunInterruptHandlers(); // Removes unfinished output files.
  sys::Process::Exit(1);
}

static Options optionsFromFlag() {
  Expected<Options> Opts = Options::parse(Parameters);
  if (!Opts)
    fail(Opts.takeError());
  return *Opts;
}

extern "C" LLVM_ATTRIBUTE_WEAK PassPluginLibraryInfo llvmGetPassPluginInfo() {
  static const std::string Version = version().str();
  return {LLVM_PLUGIN_API_VERSION, "Attune", Version.c_str(),
          [](PassBuilder &Builder) {
            registerFor({optionsFromFlag, &errs(), fail}, Builder);
          }};
}

// Stops a program that loads the plugin into another LLVM than ours, and says
// why. LLVM itself only compares a number that most releases share, and only
// after the plugin's static constructors have called into it.
//
// Nothing here may use LLVM: the build makes the plugin's references to it
// weak, so that loading gets this far, and any of them may be null.

#define LLVM_DISABLE_ABI_BREAKING_CHECKS_ENFORCING 1
#include "llvm/Config/abi-breaking.h"
#include "llvm/Config/llvm-config.h"

#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>
#include <string>

static void *inHost(const char *Symbol) { return dlsym(RTLD_DEFAULT, Symbol); }

/// How the host's LLVM differs from ours, or empty if it is compatible.
static std::string foreignLLVM() {
  using GetVersion = void(unsigned *, unsigned *, unsigned *);
  if (auto *Get = reinterpret_cast<GetVersion *>(inHost("LLVMGetVersion"))) {
    unsigned Major = 0;
    Get(&Major, nullptr, nullptr);
    if (Major != LLVM_VERSION_MAJOR)
      return "has LLVM " + std::to_string(Major);
  } else if (!inHost("_ZTVN4llvm21SimpleCaptureAnalysisE")) {
    // LLVMGetVersion dates from LLVM 16, but a static host may omit it. It
    // cannot omit the vtable of SimpleCaptureAnalysis, which is newer.
    return "has an older LLVM, or does not export LLVM to its plugins";
  }
  // Assertions change the layout of LLVM's classes.
  if (LLVM_ENABLE_ABI_BREAKING_CHECKS)
    return inHost("_ZN4llvm23EnableABIBreakingChecksE")
               ? ""
               : "has one without the assertions that ours has";
  return inHost("_ZN4llvm24DisableABIBreakingChecksE")
             ? ""
             : "has one with assertions, which ours lacks";
}

/// Runs before our other constructors: 101 is the first unreserved priority.
[[gnu::constructor(101)]] static void requireOurLLVM() {
  std::string Found = foreignLLVM();
  if (Found.empty())
    return;
  std::fprintf(stderr,
               "error: the Attune plugin was built for LLVM %d, and this "
               "program %s\n",
               LLVM_VERSION_MAJOR, Found.c_str());
  std::_Exit(1);
}

#include "target/Defects.h"

#include "llvm/Config/llvm-config.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;

namespace attune {
namespace {

enum Targets : uint8_t {
  AMDGPU = 1 << 0,
  NVPTX = 1 << 1,
  SPIRV = 1 << 2,
  Others = 1 << 3,
  AnyTarget = AMDGPU | NVPTX | SPIRV | Others,
};

constexpr unsigned NotFixed = ~0U;

struct Entry {
  const char *Name;
  unsigned Affected;
  unsigned Since;
  unsigned FixedIn;
  StringLiteral UpstreamFix;
};

constexpr Entry Table[] = {
#define DEFECT(Name, ...) {#Name, __VA_ARGS__},
#include "target/Defects.def"
};

const Entry &entryOf(Defect D) { return Table[static_cast<size_t>(D)]; }

} // namespace

bool hasDefect(const Triple &Target, Defect D) {
  Targets Own = Target.isAMDGCN()        ? AMDGPU
                : Target.isNVPTX()       ? NVPTX
                : Target.isSPIROrSPIRV() ? SPIRV
                                         : Others;
  const Entry &Of = entryOf(D);
  return (Of.Affected & Own) && Of.Since <= LLVM_VERSION_MAJOR &&
         LLVM_VERSION_MAJOR < Of.FixedIn;
}

const char *nameOf(Defect D) { return entryOf(D).Name; }

StringRef upstreamFixOf(Defect D) { return entryOf(D).UpstreamFix; }

} // namespace attune

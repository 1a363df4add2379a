#ifndef ATTUNE_TARGET_DEFECTS_H
#define ATTUNE_TARGET_DEFECTS_H

#include "llvm/ADT/StringRef.h"

#include <cstdint>

namespace llvm {
class Triple;
} // namespace llvm

namespace attune {

enum class Defect : uint8_t {
#define DEFECT(Name, ...) Name,
#include "target/Defects.def"
};

/// Whether the LLVM that we are built against has \p D for \p Target.
bool hasDefect(const llvm::Triple &Target, Defect D);

const char *nameOf(Defect D);
/// The pull request that fixes \p D. Empty if none is known.
llvm::StringRef upstreamFixOf(Defect D);

} // namespace attune

#endif

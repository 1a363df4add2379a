#ifndef ATTUNE_IR_DEMANGLING_H
#define ATTUNE_IR_DEMANGLING_H

#include "llvm/ADT/StringRef.h"

#include <string>

namespace attune {

/// `llvm::demangle`, but cut off where no one would read on. A C++ name's
/// length can double with each few characters of \p Symbol.
std::string readableName(llvm::StringRef Symbol);

} // namespace attune

#endif

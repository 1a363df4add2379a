#ifndef ATTUNE_ADDRESS_SPACE_WORDING_H
#define ATTUNE_ADDRESS_SPACE_WORDING_H

#include "address-space/Cause.h"

#include <string>

namespace llvm {
class Value;
} // namespace llvm

namespace attune {

/// A cause in a programmer's words.
struct Wording {
  /// Of the remark.
  const char *Name;
  /// Completes "this access stays generic: ".
  std::string Reason;
  std::string Advice;
};

/// \p Culprit is the value to blame, or for the cause of an access that access.
Wording wordingFor(Cause Why, const llvm::Value *Culprit);

/// As in "parameter 2 of `f`" or "the load at file.c:3:7".
std::string describeValue(const llvm::Value *V);

} // namespace attune

#endif

// Edits that several transforms need.

#ifndef ATTUNE_MANIFEST_EDITS_H
#define ATTUNE_MANIFEST_EDITS_H

#include "llvm/IR/BasicBlock.h"
#include "llvm/IR/Intrinsics.h"

namespace llvm {
class CallBase;
class InvokeInst;
} // namespace llvm

namespace attune {

/// Points \p Call at the overload of \p ID that fits its operands.
void redeclare(llvm::CallBase &Call, llvm::Intrinsic::ID ID);

/// It splits the normal edge if others share its end.
llvm::BasicBlock::iterator firstPointAfterInvoke(llvm::InvokeInst &Invoke);

/// Runs LLVM's SROA on \p Functions.
void promoteVariables(llvm::ArrayRef<llvm::Function *> Functions);

} // namespace attune

#endif

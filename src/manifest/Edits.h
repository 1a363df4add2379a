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

/// Splits the normal edge if its destination has phis or other predecessors.
llvm::BasicBlock::iterator firstPointAfterInvoke(llvm::InvokeInst &Invoke);

void promoteVariables(llvm::ArrayRef<llvm::Function *> Functions);

} // namespace attune

#endif

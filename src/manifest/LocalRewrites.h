#ifndef ATTUNE_MANIFEST_LOCALREWRITES_H
#define ATTUNE_MANIFEST_LOCALREWRITES_H

#include "llvm/IR/BasicBlock.h"

namespace llvm {
class AllocaInst;
class Argument;
class Instruction;
class LoadInst;
class Value;
} // namespace llvm

namespace attune {

/// Replaces \p Load, and the select that is its address, by a branch that loads
/// from \p IfTrue or from \p IfFalse.
void splitLoad(llvm::LoadInst &Load, llvm::Value &IfTrue, llvm::Value &IfFalse);

/// Moves the uses of \p Param, which is `byval`, to a copy in the frame.
llvm::AllocaInst &copyToFrame(llvm::Argument &Param);

/// Moves the uses of an alloca or `byval` parameter behind a barrier, placed at
/// \p Where, so that later passes keep the object where it is.
llvm::Value &pin(llvm::Value &Object, llvm::BasicBlock::iterator Where);

/// Adds the private space to the `!noalias.addrspace` of \p Access.
void excludePrivate(llvm::Instruction &Access);

} // namespace attune

#endif

#ifndef ATTUNE_ADDRESS_SPACE_REWRITE_LOCALREWRITES_H
#define ATTUNE_ADDRESS_SPACE_REWRITE_LOCALREWRITES_H

#include "llvm/IR/BasicBlock.h"
#include "llvm/IR/Intrinsics.h"

namespace llvm {
class AllocaInst;
class Argument;
class Instruction;
class LoadInst;
class Value;
} // namespace llvm

namespace attune {

/// Replaces \p Load of a select, a phi or a phi's field by a load on each arm's
/// own edge.
void splitLoad(llvm::LoadInst &Load, llvm::ArrayRef<llvm::Value *> Arms);

/// Redirects the uses of \p Param, which is `byval`, to a copy in an alloca.
llvm::AllocaInst &copyToAlloca(llvm::Argument &Param);

/// Routes the uses of an alloca or parameter through a pin at \p Where, so that
/// later passes keep the object where it is: see `Pinning.cpp`.
llvm::Value &pin(llvm::Value &Object, llvm::BasicBlock::iterator Where);

void pinOperand(llvm::Use &Operand);

/// Wraps \p Pointer in a `ptr.annotation` that cannot move above \p Where.
/// Otherwise LLVM would hoist a load above the test that proved its space.
llvm::Value &anchor(llvm::Value &Pointer, llvm::BasicBlock::iterator Where);

/// If \p Merge is a phi or select of nulls, its users get a plain null, and so
/// on for those. It deletes nothing.
void foldMergedNulls(llvm::Instruction &Merge);

void excludePrivate(llvm::Instruction &Access);

} // namespace attune

#endif

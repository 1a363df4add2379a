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

/// Replaces \p Load, and the select or phi that is its address, by a load from
/// each of its \p Arms, on a path of its own.
void splitLoad(llvm::LoadInst &Load, llvm::ArrayRef<llvm::Value *> Arms);

/// Moves the uses of \p Param, which is `byval`, to a copy in the frame.
llvm::AllocaInst &copyToAlloca(llvm::Argument &Param);

/// Moves the uses of an alloca or parameter behind a barrier, placed at
/// \p Where, so that later passes keep the object where it is.
llvm::Value &pin(llvm::Value &Object, llvm::BasicBlock::iterator Where);

/// The same for one operand.
void pinOperand(llvm::Use &Operand);

/// \p Pointer, as a value that cannot be computed before \p Where. Without it,
/// LLVM would hoist a load above the test that gave us its space.
llvm::Value &anchor(llvm::Value &Pointer, llvm::BasicBlock::iterator Where);

/// Adds the private space to the `!noalias.addrspace` of \p Access.
void excludePrivate(llvm::Instruction &Access);

} // namespace attune

#endif

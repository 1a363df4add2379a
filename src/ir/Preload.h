// Instructions are a linked list, scattered over the heap after inlining, so a
// walk misses the cache at each one. Interleaving the walks of several blocks
// first lets those misses overlap.

#ifndef ATTUNE_IR_PRELOAD_H
#define ATTUNE_IR_PRELOAD_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"

namespace llvm {
class BasicBlock;
class Instruction;
} // namespace llvm

namespace attune {

/// Starts to bring \p I into the processor's cache.
void prefetch(const llvm::Instruction &I);

/// Brings the instructions of \p Blocks into the processor's cache.
void preload(llvm::ArrayRef<const llvm::BasicBlock *> Blocks);

/// Visits \p Blocks, a range of references, in order, preloading in batches.
template <typename Range, typename Visitor>
void forEachPreloaded(Range &&Blocks, Visitor Visit) {
  constexpr size_t BatchSize = 64;
  llvm::SmallVector<const llvm::BasicBlock *, BatchSize> Batch;
  for (auto At = Blocks.begin(), Ahead = At, End = Blocks.end(); At != End;) {
    for (Batch.clear(); Ahead != End && Batch.size() != BatchSize; ++Ahead)
      Batch.push_back(&*Ahead);
    preload(Batch);
    for (; At != Ahead; ++At)
      Visit(*At);
  }
}

/// Visits each run of \p Instructions that lies in one block.
void forEachBlockOf(
    llvm::ArrayRef<const llvm::Instruction *> Instructions,
    llvm::function_ref<void(llvm::ArrayRef<const llvm::Instruction *>)> Visit);

} // namespace attune

#endif

// Where LLVM 22's uniformity analysis calls a value uniform that is not. Our
// own analysis must not follow it there, and a guard must keep the back end
// from doing so.
//
//   for (i = 0; i != 100; ++i)
//     if (i >= lane)
//       if (i > uniform)    // A uniform exit, which only some lanes reach.
//         break;
//
// It takes `i` as uniform after that loop. Where it does see a divergent exit,
// it takes a phi of constants over two exits as uniform, and it forgets an
// outer loop if the exit leads straight into another loop.

#ifndef ATTUNE_TARGET_UNIFORMITYDEFECTS_H
#define ATTUNE_TARGET_UNIFORMITYDEFECTS_H

#include "llvm/IR/CycleInfo.h"

namespace llvm {
class DominatorTree;
} // namespace llvm

namespace attune {

/// The blocks whose branches decide in which iteration a lane leaves \p Loop:
/// the exiting ones, and those by which an iteration may pass one by. Lanes
/// leave together if all these are uniform. LLVM is right if there is only one.
llvm::SmallVector<const llvm::BasicBlock *, 4>
blocksThatDecideExit(const llvm::Cycle &Loop, const llvm::CycleInfo &Loops,
                     const llvm::DominatorTree &Dominators);

/// The last block that every iteration of \p Loop passes on its way back.
const llvm::BasicBlock &beforeLatches(const llvm::Cycle &Loop,
                                      const llvm::DominatorTree &Dominators);

/// LLVM knows that the high bits of a lane id are uniform, but does not ask
/// whether the mask that keeps them is. Whether \p I may be such an `and`.
bool mayMaskLaneIdByVariable(const llvm::Instruction &I);

/// LLVM takes a masked load for as uniform as its operands. Whether \p I is one
/// that may read each lane's own memory.
bool isMaskedLoadOfLaneMemory(const llvm::Instruction &I);

} // namespace attune

#endif

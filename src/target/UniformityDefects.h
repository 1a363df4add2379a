// Where LLVM 22's uniformity analysis wrongly calls a value uniform. Our own
// analysis must not repeat these mistakes, and a guard must keep the back end
// from acting on them.
//
//   for (i = 0; i != 100; ++i)
//     if (i >= lane)
//       if (i > uniform)    // A uniform exit, which only some lanes reach.
//         break;
//
// LLVM takes `i` as uniform after that loop. Where it does see a divergent
// exit, it takes a phi of constants over two exits as uniform, and it forgets
// an outer loop if the exit leads straight into another loop.

#ifndef ATTUNE_TARGET_UNIFORMITYDEFECTS_H
#define ATTUNE_TARGET_UNIFORMITYDEFECTS_H

namespace llvm {
class Instruction;
} // namespace llvm

namespace attune {

/// Whether \p I ands the lane id with a variable mask. LLVM knows that the id's
/// high bits are uniform, but does not check that the mask is uniform too.
bool mayMaskLaneIdByVariable(const llvm::Instruction &I);

/// Whether \p I is a masked load that may read each lane's own stack. LLVM
/// calls it uniform if its operands are.
bool isMaskedLoadOfLaneMemory(const llvm::Instruction &I);

} // namespace attune

#endif

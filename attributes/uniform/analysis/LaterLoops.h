// An operand must be uniform not only now, but after a further pipeline. That
// may thread a conditional call out of its loop, convergent or not:
//
//   do {                               while (!found(i))
//     if (found(i)) report(i);    =>     ++i;
//   } while (!found(i++));             report(i);    // Lanes meet here.
//
// The condition may be in the callee, and the loop in a caller, until inlining.

#ifndef ATTUNE_UNIFORM_ANALYSIS_LATERLOOPS_H
#define ATTUNE_UNIFORM_ANALYSIS_LATERLOOPS_H

#include "llvm/IR/CycleInfo.h"

namespace attune {

class Body;

/// Whether \p Operand is passed to a call that may come to stand after \p Loop,
/// or that brings in such a call when it is inlined.
bool mayMoveToExit(const llvm::Use &Operand, const llvm::Cycle &Loop, Body &In);

/// Whether \p Operand of a call may differ between the iterations of a loop
/// that its function is yet to become part of.
bool mayJoinCallersLoop(const llvm::Use &Operand, Body &In);

} // namespace attune

#endif

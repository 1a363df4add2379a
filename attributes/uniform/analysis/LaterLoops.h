// An operand must stay uniform if the IR is optimized again. Jump threading may
// move a conditional call out of its loop, even a convergent one:
//
//   do {                               while (!found(i))
//     if (found(i)) report(i);    =>     ++i;
//   } while (!found(i++));             report(i);    // Lanes meet here.
//
// The condition may be in the callee, and the loop in a caller, until inlining.

#ifndef ATTUNE_UNIFORM_ANALYSIS_LATERLOOPS_H
#define ATTUNE_UNIFORM_ANALYSIS_LATERLOOPS_H

namespace llvm {
class Use;
} // namespace llvm

namespace attune {

class Body;
class LoopNode;

/// Whether \p Operand is passed to a call that later passes may move out of
/// \p Loop, or whose callee may expose such a call when it is inlined.
bool mayMoveToExit(const llvm::Use &Operand, const LoopNode &Loop, Body &In);

/// Whether \p Operand of a call may vary between the iterations of a loop that
/// only inlining or tail recursion elimination will put around the call.
bool mayJoinCallersLoop(const llvm::Use &Operand, Body &In);

} // namespace attune

#endif

// Says which local variables are left in memory after all rewrites, and why.
// It changes nothing, and runs only if remarks are on.
//
//   %rows = alloca [4 x float]                        ; stays on the stack,
//   call void @pick(ptr %rows, i32 %i)
//
//   define internal void @pick(ptr %p, i32 %i) {
//     %at = getelementptr float, ptr %p, i32 %i       ; because of this
//
// The address is followed into callees, since inlining `@pick` would not help.

#ifndef ATTUNE_STACK_REPORTS_H
#define ATTUNE_STACK_REPORTS_H

namespace llvm {
class Module;
} // namespace llvm

namespace attune {

/// Emits a missed remark for each alloca that SROA cannot promote.
void explainStackVariables(llvm::Module &M);

} // namespace attune

#endif

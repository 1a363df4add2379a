#ifndef ATTUNE_UNIFORM_GROUPING_GROUPINGPLAN_H
#define ATTUNE_UNIFORM_GROUPING_GROUPINGPLAN_H

#include "llvm/ADT/PointerUnion.h"
#include "llvm/IR/Argument.h"
#include "llvm/IR/FMF.h"
#include "llvm/IR/GEPNoWrapFlags.h"
#include "llvm/IR/Instruction.h"
#include "llvm/IR/Intrinsics.h"

#include <deque>
#include <vector>

namespace attune {

struct Operation {
  unsigned Opcode = 0;
  llvm::Intrinsic::ID Intrinsic = llvm::Intrinsic::not_intrinsic;

  bool operator==(const Operation &) const = default;
};

/// The no-wrap, disjoint and fast-math flags that can survive reassociation.
struct Promises {
  bool NoUnsignedWrap = false;
  bool Disjoint = false;
  llvm::FastMathFlags Math;
  llvm::GEPNoWrapFlags Address;

  static Promises of(const llvm::Instruction &I);
  Promises &operator&=(const Promises &Other);
};

/// An instruction that is yet to be made.
struct alignas(8) PlanStep {
  /// A value of the input, or an earlier step.
  using Operand = llvm::PointerUnion<const llvm::Value *, const PlanStep *>;

  Operation Does;
  Operand Left;
  /// Null for a cast.
  Operand Right;
  /// A cast's result type, or a GEP's source element type.
  llvm::Type *Ty = nullptr;
  Promises Flags;
  const llvm::Instruction *Before = nullptr;
  /// Its index in `GroupingPlan::Steps`.
  size_t Number = 0;
};

/// The edits that regroup chains and addresses. They refer to the input IR.
struct GroupingPlan {
  struct Regrouping {
    const llvm::Instruction *Root;
    const PlanStep *Replacement;
  };
  /// An instruction that gains a use, for which only these flags hold.
  struct Reuse {
    const llvm::Instruction *Existing;
    Promises Kept;
  };

  std::deque<PlanStep> Steps;
  std::vector<Regrouping> Regroupings;
  std::vector<Reuse> Reuses;

  PlanStep &add(const PlanStep &New) {
    Steps.push_back(New);
    Steps.back().Number = Steps.size() - 1;
    return Steps.back();
  }
};

class Rewriter;
class ScalarCalls;

/// Makes the instructions that \p Plan lists, and deletes those they replace.
void applyRegroupings(const GroupingPlan &Plan, const ScalarCalls &Calls,
                      Rewriter &Output);

} // namespace attune

#endif

// The terms of an associative chain may be combined in any order. If those that
// all lanes share come first, the scalar unit combines them.
//
//   %t = add nsw i32 %d, %u1             %g = add i32 %u1, %u2     ; scalar
//   %r = add nsw i32 %t, %u2      =>     %r = add i32 %d, %g
//
//   %p = getelementptr i8, ptr addrspace(1) %base, i64 %d
//   %q = getelementptr i8, ptr addrspace(1) %p, i64 %u
//     => (%base + %u) + %d
//
// The attribute is anchored at the root of a `Chain` or an `Address`. Its state
// is the set of divergent terms, which starts empty and grows with `AAUniform`.
// Any grouping gives the same value, so a wrong state only costs speed:
// correctness rests on the terms' signs and the poison-generating flags.

#ifndef ATTUNE_UNIFORM_GROUPING_AAUNIFORMGROUPING_H
#define ATTUNE_UNIFORM_GROUPING_AAUNIFORMGROUPING_H

#include "attune/Attributor.h"

#include "llvm/ADT/SmallBitVector.h"
#include "llvm/Support/raw_ostream.h"

namespace llvm {
class Instruction;
} // namespace llvm

namespace attune {

class Body;

class AAUniformGrouping : public AbstractAttribute {
public:
  static constexpr char ID = 0;

  using AbstractAttribute::AbstractAttribute;

  static void seed(Attributor &A, Body &In);

  const llvm::Instruction &root() const;
  size_t divergentTerms() const { return Divergent.count(); }
  size_t uniformTerms() const { return Terms - divergentTerms(); }

  void initialize(Attributor &A) override;
  Change update(Attributor &A, ChangedInputs Inputs) override;
  void giveUp(Attributor &A) override;
  void manifest(const Attributor &A) const override;
  void printState(llvm::raw_ostream &OS) const override {
    OS << uniformTerms() << " uniform and " << divergentTerms()
       << " divergent terms";
  }

private:
  /// Indexed by the term numbers that `forEachTerm` gives.
  llvm::SmallBitVector Divergent;
  size_t Terms = 0;
};

} // namespace attune

#endif

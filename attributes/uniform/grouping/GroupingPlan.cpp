#include "uniform/grouping/GroupingPlan.h"

#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace attune {

Promises Promises::of(const Instruction &I) {
  Promises Made;
  if (const auto *Or = dyn_cast<PossiblyDisjointInst>(&I))
    Made.NoUnsignedWrap = Made.Disjoint = Or->isDisjoint();
  // Not for `mul`: a zero factor can hide a partial product that wraps.
  if (I.getOpcode() == Instruction::Add)
    Made.NoUnsignedWrap = I.hasNoUnsignedWrap();
  if (isa<FPMathOperator>(I)) {
    // A new partial result may overflow.
    Made.Math = I.getFastMathFlags();
    Made.Math.setNoInfs(false);
    Made.Math.setNoNaNs(false);
  }
  // With `nuw`, every partial sum lies between the base and the result.
  if (const auto *GEP = dyn_cast<GetElementPtrInst>(&I);
      GEP && GEP->hasNoUnsignedWrap())
    Made.Address = GEP->isInBounds() ? GEP->getNoWrapFlags()
                                     : GEPNoWrapFlags::noUnsignedWrap();
  return Made;
}

Promises &Promises::operator&=(const Promises &Other) {
  NoUnsignedWrap &= Other.NoUnsignedWrap;
  Disjoint &= Other.Disjoint;
  Math &= Other.Math;
  Address &= Other.Address;
  return *this;
}

} // namespace attune

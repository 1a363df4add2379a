#include "alignment/AAAlign.h"

#include "alignment/Reports.h"
#include "alignment/Variables.h"
#include "ir/Derivation.h"
#include "target/Space.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace attune {

LowBits LowBits::best() {
  KnownBits Both(Width);
  Both.Zero.setAllBits();
  Both.One.setAllBits();
  return {Both};
}

/// The low bits of the offset that \p GEP adds. They wrap alike at any index
/// width, so `inbounds` and the no-wrap flags do not matter.
static KnownBits offsetOf(const GEPOperator &GEP, const DataLayout &Layout) {
  unsigned IndexWidth = Layout.getIndexTypeSizeInBits(GEP.getType());
  SmallMapVector<Value *, APInt, 4> Scaled;
  APInt Constant(IndexWidth, 0);
  if (!GEP.collectOffset(Layout, IndexWidth, Scaled, Constant))
    return LowBits::worst().Known;
  auto Low = [](const APInt &Number) {
    return KnownBits::makeConstant(Number.trunc(LowBits::Width));
  };
  KnownBits Sum = Low(Constant);
  for (const auto &[Index, Scale] : Scaled) {
    KnownBits Known = knownBitsOf(*Index, Layout).sextOrTrunc(LowBits::Width);
    if (Known.hasConflict())
      Known.resetAll();
    Sum = KnownBits::add(Sum, KnownBits::mul(Known, Low(Scale)));
  }
  return Sum;
}

/// Each space that we know is a window into the generic space, at a base that
/// is aligned to at least `MaxAlignment`.
static bool keepsLowBits(const AddrSpaceCastOperator &Cast) {
  return all_of(
      std::array{Cast.getSrcAddressSpace(), Cast.getDestAddressSpace()},
      [](unsigned Number) {
        return Number == NativeSpaces.genericSpace() ||
               NativeSpaces.spaceNumbered(Number);
      });
}

void AAAlign::transfer(Attributor &A, const Value &V) {
  const DataLayout &Layout = Stage::of(A).module().getDataLayout();
  const auto *Cast = dyn_cast<AddrSpaceCastOperator>(&V);
  if (isa<AllocaInst, GlobalVariable>(V)) {
    auto [Most, Why] = A.context<Variables>().limitOf(V);
    Promised = Most;
    lose(Why ? *Why : unaligned::FixedVariable);
  } else if (const auto *GEP = dyn_cast<GEPOperator>(&V)) {
    Offset = offsetOf(*GEP, Layout);
    from(A, *GEP->getPointerOperand());
  } else if (Cast && keepsLowBits(*Cast)) {
    from(A, *Cast->getPointerOperand());
  } else if (const auto *Call = dyn_cast<CallBase>(&V);
             Call && Call->isLaunderOrStripInvariantGroup()) {
    from(A, *Call->getArgOperand(0));
  } else {
    // For any other constant, getPointerAlignment would use a global's
    // preferred alignment, which the back end need not give it.
    if (!isa<Constant>(V) || isa<ConstantPointerNull>(V))
      Promised = V.getPointerAlignment(Layout);
    ValueFlow::transfer(A, V);
  }
}

LowBits AAAlign::through(const LowBits &Source) const {
  if (Source.Known.hasConflict())
    return LowBits::best();
  // `Promised` overrides a source that contradicts it. Such a conflict does not
  // prove dead code: the source's bits may assume a raised alignment that its
  // variable never gets.
  KnownBits Sum = KnownBits::add(Source.Known, Offset);
  unsigned Zeros = std::min(Log2(Promised), LowBits::Width);
  Sum.One.clearLowBits(Zeros);
  Sum.Zero.setLowBits(Zeros);
  return {Sum};
}

} // namespace attune

#include "ir/OffsetUses.h"

#include "ir/Derivation.h"

#include "llvm/IR/DataLayout.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace attune {

/// In unreachable code, a GEP may be its own operand.
constexpr unsigned MaxStepsToBase = 32;

/// What \p V adds to its first operand, if that is all that it does.
static std::optional<int64_t> stepOf(const Value &V, const DataLayout &Layout) {
  if (!V.getType()->isPointerTy())
    return std::nullopt;
  const auto *Call = dyn_cast<IntrinsicInst>(&V);
  if (isa<AddrSpaceCastOperator>(V) ||
      (Call && Call->isLaunderOrStripInvariantGroup()))
    return 0;
  const auto *GEP = dyn_cast<GEPOperator>(&V);
  APInt Offset(Layout.getIndexTypeSizeInBits(V.getType()), 0);
  if (!GEP || !GEP->accumulateConstantOffset(Layout, Offset) ||
      !Offset.isSignedIntN(24))
    return std::nullopt;
  return Offset.getSExtValue();
}

OffsetUses::OffsetUses(const Value &Pointer, const DataLayout &Layout) {
  auto Visit = [&](const Use &U, int64_t Offset) -> std::optional<int64_t> {
    std::optional<int64_t> Step = stepOf(*U.getUser(), Layout);
    if (!Step || U.getOperandNo() != 0) {
      Uses.push_back({&U, Offset});
      return std::nullopt;
    }
    Steps.push_back(cast<Instruction>(U.getUser()));
    return Offset + *Step;
  };
  walkUses(Pointer, int64_t{0}, Visit);
}

const Value &baseOf(const Value &Pointer, int64_t &Offset,
                    const DataLayout &Layout) {
  const Value *Base = &Pointer;
  for (unsigned I = 0; I != MaxStepsToBase; ++I) {
    std::optional<int64_t> Step = stepOf(*Base, Layout);
    if (!Step)
      break;
    Offset += *Step;
    Base = cast<User>(Base)->getOperand(0);
  }
  return *Base;
}

} // namespace attune

#include "by-value/AAOnlyRead.h"

#include "attune/CallGraph.h"
#include "callgraph/FunctionFacts.h"
#include "ir/Derivation.h"
#include "ir/OffsetUses.h"
#include "target/Space.h"

#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {

namespace {
/// Dependency labels: how the pointer gets to a callee's parameter.
enum Role : uint8_t { ByAddress, ByValue };
} // namespace

void forEachUseWithin(const Value &Object,
                      function_ref<void(const Use &)> Visit) {
  SmallPtrSet<const User *, 16> Seen;
  walkUses(Object, [&](const Use &U) {
    const User *By = U.getUser();
    if (isa<GetElementPtrInst, PHINode, SelectInst>(By) ||
        (isa<AddrSpaceCastInst>(By) &&
         NativeSpaces.isGenericPointer(By->getType())))
      return Seen.insert(By).second;
    Visit(U);
    return false;
  });
}

static bool isPlainRead(const Use &U) {
  if (const auto *Load = dyn_cast<LoadInst>(U.getUser()))
    return Load->isSimple();
  const auto *Copy = dyn_cast<MemTransferInst>(U.getUser());
  return Copy && &U == &Copy->getRawSourceUse() && !Copy->isVolatile();
}

void AAOnlyRead::initialize(Attributor &A) {
  const Version &In = *position().version();
  // The reads may have to lose their type tags.
  Holds = In.isExact() && !In.isFrozen();
  forEachUseWithin(position().value(), [&](const Use &U) {
    if (!Holds || isPlainRead(U))
      return;
    const auto *Call = dyn_cast<CallBase>(U.getUser());
    const Version *Callee = Call ? In.graph().callee(In, *Call) : nullptr;
    if (Callee && U.getOperandNo() < Callee->function().arg_size())
      A.query<AAOnlyRead>(
          Position::value(Callee, *Callee->function().getArg(U.getOperandNo())),
          isByValOperand(U) ? ByValue : ByAddress);
    else
      Holds = isByValOperand(U);
  });
  NeedsAddress =
      any_of(OffsetUses(position().value(), In.function().getDataLayout()).Uses,
             [](const OffsetUses::Entry &Each) {
               return !isPlainRead(*Each.U) && !isByValOperand(*Each.U);
             });
}

Change AAOnlyRead::update(Attributor & /*A*/, ChangedInputs Inputs) {
  std::pair Before(Holds, NeedsAddress);
  for (const Dependency *Input : Inputs) {
    const auto &Receiver = Input->input<AAOnlyRead>();
    Holds &= Input->label() == ByValue || Receiver.holds();
    NeedsAddress |= Receiver.needsAddress();
  }
  return changedIf(Before != std::pair(Holds, NeedsAddress));
}

SmallVector<const AAOnlyRead *> AAOnlyRead::receivers() const {
  SmallVector<const AAOnlyRead *> Receivers;
  for (const Dependency &Input : inputs())
    if (Input.label() == ByAddress)
      Receivers.push_back(&Input.input<AAOnlyRead>());
  return Receivers;
}

} // namespace attune

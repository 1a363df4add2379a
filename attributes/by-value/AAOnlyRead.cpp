#include "by-value/AAOnlyRead.h"

#include "attune/CallGraph.h"
#include "callgraph/FunctionFacts.h"
#include "ir/Derivation.h"
#include "target/Space.h"

#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {

void forEachUseWithin(const Value &Object,
                      function_ref<void(const Use &)> Visit) {
  SmallPtrSet<const User *, 16> Seen;
  walkUses(Object, [&](const Use &U) {
    const User *By = U.getUser();
    if (isa<GetElementPtrInst, PHINode, SelectInst>(By) ||
        (isa<AddrSpaceCastInst>(By) && isGenericPointer(By->getType())))
      return Seen.insert(By).second;
    Visit(U);
    return false;
  });
}

static bool isPlainRead(const Use &U) {
  if (const auto *Load = dyn_cast<LoadInst>(U.getUser()))
    return Load->isSimple();
  if (const auto *Copy = dyn_cast<MemTransferInst>(U.getUser()))
    return &U == &Copy->getRawSourceUse() && !Copy->isVolatile();
  return isByValOperand(U);
}

void AAOnlyRead::initialize(Attributor &A) {
  const Version &In = *position().version();
  Holds = In.isExact();
  forEachUseWithin(position().value(), [&](const Use &U) {
    if (!Holds || isPlainRead(U))
      return;
    const auto *Call = dyn_cast<CallBase>(U.getUser());
    const Version *Callee = Call ? In.graph().callee(In, *Call) : nullptr;
    Holds = Callee && U.getOperandNo() < Callee->function().arg_size();
    if (Holds)
      A.query<AAOnlyRead>(Position::value(
          Callee, *Callee->function().getArg(U.getOperandNo())));
  });
}

Change AAOnlyRead::update(Attributor & /*A*/, ChangedInputs Inputs) {
  bool StillHolds = Holds && all_of(Inputs, [](const Dependency *Input) {
                      return Input->input<AAOnlyRead>().holds();
                    });
  return changedIf(std::exchange(Holds, StillHolds) != StillHolds);
}

} // namespace attune

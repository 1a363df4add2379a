#include "by-value/Sources.h"

#include "by-value/AAOnlyRead.h"
#include "by-value/Passing.h"
#include "callgraph/FunctionFacts.h"
#include "ir/Derivation.h"
#include "target/Space.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;

namespace attune {

const Sources::Writers &Sources::writersOf(const Version &In,
                                           const Value &Object) {
  auto [Entry, IsNew] = Known.try_emplace({&In, &Object});
  Writers &Found = Entry->second;
  if (!IsNew)
    return Found;
  forEachUseWithin(Object, [&](const Use &U) {
    const auto *Call = dyn_cast<CallBase>(U.getUser());
    if (!Call || !Call->isArgOperand(&U)) {
      Found.Escapes |=
          !isa<LoadInst>(U.getUser()) &&
          !(isa<StoreInst>(U.getUser()) &&
            U.getOperandNo() == StoreInst::getPointerOperandIndex());
      return;
    }
    unsigned Number = U.getOperandNo();
    const Version *Callee = In.graph().callee(In, *Call);
    const AAOnlyRead *Receiver =
        Callee && Number < Callee->function().arg_size()
            ? A.lookup<AAOnlyRead>(
                  Position::value(Callee, *Callee->function().getArg(Number)))
            : nullptr;
    if (isByValOperand(U) || (Receiver && Receiver->holds()))
      return;
    Found.Escapes |= !Call->doesNotCapture(Number);
    if (!Call->onlyReadsMemory(Number))
      Found.Calls.insert(Call);
  });
  return Found;
}

bool Sources::mayStandIn(const CallSite &Site, const Argument &Param) {
  const CallBase &Call = Site.call();
  const Value &Operand = *Call.getArgOperand(Param.getArgNo());
  if (knownBitsOf(Operand, Call.getDataLayout()).countMinTrailingZeros() <
      Log2(alignmentOfCopy(Param)))
    return false;
  const Value &Object = *getUnderlyingObject(&Operand);
  if (const auto *Variable = dyn_cast<GlobalVariable>(&Object))
    return Variable->isConstant() || Variable->getAddressSpace() ==
                                         NativeSpaces.numberOf(Space::Constant);
  const auto *OwnCopy = dyn_cast<Argument>(&Object);
  if (!isa<AllocaInst>(Object) && !(OwnCopy && OwnCopy->hasByValAttr()))
    return false;
  const Writers &Found = writersOf(*Site.Caller, Object);
  return !Found.Escapes && !Found.Calls.contains(&Call);
}

} // namespace attune

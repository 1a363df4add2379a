#include "callgraph/Callbacks.h"

#include "llvm/IR/AbstractCallSite.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace attune {

namespace {
enum ParallelOperand : uint8_t { Outlined = 5, Wrapper, Captures, NumCaptures };
enum LoopOperand : uint8_t { LoopBody = 1, LoopState };
} // namespace

static StringRef calleeName(const CallBase &Call) {
  const Function *Callee = Call.getCalledFunction();
  return Callee ? Callee->getName() : "";
}

std::optional<ParallelRegion> ParallelRegion::match(const Value &V) {
  const auto *Call = dyn_cast<CallBase>(&V);
  if (!Call || Call->arg_size() <= NumCaptures)
    return std::nullopt;
  StringRef Name = calleeName(*Call);
  if ((Name != "__kmpc_parallel_60" && Name != "__kmpc_parallel_51") ||
      !Call->getArgOperand(Captures)->getType()->isPointerTy())
    return std::nullopt;
  return ParallelRegion(*Call);
}

bool ParallelRegion::fetchesCaptures(const CallBase &Call) {
  return Call.arg_size() == 1 &&
         Call.getArgOperand(0)->getType()->isPointerTy() &&
         calleeName(Call) == "__kmpc_get_shared_variables";
}

SmallVector<const Value *, 1>
ParallelRegion::fetchesIn(const Function &Wrapper) {
  SmallVector<const Value *, 1> Addresses;
  for (const Instruction &I : instructions(Wrapper))
    if (const auto *Call = dyn_cast<CallBase>(&I);
        Call && fetchesCaptures(*Call))
      Addresses.push_back(Call->getArgOperand(0));
  return Addresses;
}

uint64_t ParallelRegion::offsetOf(const Argument &Param) {
  return static_cast<uint64_t>(Param.getArgNo() - FirstCapturedParameter) *
         Param.getParent()->getDataLayout().getPointerSize();
}

const Use &ParallelRegion::outlined() const {
  return Call->getArgOperandUse(Outlined);
}

const Use &ParallelRegion::wrapper() const {
  return Call->getArgOperandUse(Wrapper);
}

const Use &ParallelRegion::captures() const {
  return Call->getArgOperandUse(Captures);
}

bool ParallelRegion::passes(const Argument &Param) const {
  const auto *Count = dyn_cast<ConstantInt>(Call->getArgOperand(NumCaptures));
  const DataLayout &Layout = Call->getDataLayout();
  if (Param.hasPassPointeeByValueCopyAttr() ||
      !Param.getType()->isIntOrPtrTy() ||
      Layout.getTypeStoreSize(Param.getType()) != Layout.getPointerSize())
    return false;
  return Count && Param.getArgNo() >= FirstCapturedParameter &&
         Count->getValue().ugt(Param.getArgNo() - FirstCapturedParameter);
}

/// Whether \p Call is a loop of OpenMP's runtime, which calls its body with the
/// number of each iteration and with the loop's state.
static bool isRuntimeLoop(const CallBase &Call) {
  StringRef Name = calleeName(Call);
  return Call.arg_size() > LoopState && Name.consume_front("__kmpc_") &&
         is_contained({"for_static_loop", "distribute_static_loop",
                       "distribute_for_static_loop"},
                      Name.rsplit('_').first);
}

bool isCallbackOperand(const Use &U) {
  if (!isa<CallBase>(U.getUser()))
    return false;
  if (auto Region = ParallelRegion::match(*U.getUser()))
    return &U == &Region->outlined() || &U == &Region->wrapper();
  if (!cast<CallBase>(U.getUser())->isArgOperand(&U))
    return false;
  if (isRuntimeLoop(*cast<CallBase>(U.getUser())))
    return U.getOperandNo() == LoopBody;
  AbstractCallSite Site(&U);
  return Site && Site.isCallbackCall();
}

const Use *forwardedOperand(const Use &Callback, const Argument &Param) {
  const auto &Broker = *cast<CallBase>(Callback.getUser());
  int Number = -1;
  if (isRuntimeLoop(Broker))
    Number = Param.getArgNo() == 1 ? LoopState : -1;
  else if (AbstractCallSite Site(&Callback);
           Site && Param.getArgNo() < Site.getNumArgOperands())
    Number = Site.getCallArgOperandNo(Param.getArgNo());
  if (Number < 0 || Param.hasPassPointeeByValueCopyAttr())
    return nullptr;
  const Use &Operand = Broker.getArgOperandUse(Number);
  return Operand->getType() == Param.getType() ? &Operand : nullptr;
}

SmallVector<const Argument *, 1> receivingParameters(const Use &Operand) {
  const auto &Broker = *cast<CallBase>(Operand.getUser());
  if (isRuntimeLoop(Broker)) {
    const Use &Callback = Broker.getArgOperandUse(LoopBody);
    const auto *Body = dyn_cast<Function>(Callback);
    if (!Body || Body->arg_size() != 2 ||
        forwardedOperand(Callback, *Body->getArg(1)) != &Operand)
      return {};
    return {Body->getArg(1)};
  }
  SmallVector<const Use *, 2> Callbacks;
  AbstractCallSite::getCallbackUses(Broker, Callbacks);

  SmallVector<const Argument *, 1> Receivers;
  for (const Use *Callback : Callbacks) {
    const auto *Callee = dyn_cast<Function>(Callback->get());
    AbstractCallSite Site(Callback);
    if (!Callee || !Site)
      return {};
    for (unsigned I = 0; I != Site.getNumArgOperands(); ++I) {
      if (Site.getCallArgOperandNo(I) !=
          static_cast<int>(Operand.getOperandNo()))
        continue;
      if (I >= Callee->arg_size() ||
          !forwardedOperand(*Callback, *Callee->getArg(I)))
        return {};
      Receivers.push_back(Callee->getArg(I));
    }
  }
  return Receivers;
}

} // namespace attune

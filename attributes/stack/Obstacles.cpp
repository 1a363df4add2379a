#include "stack/Obstacles.h"

#include "callgraph/FunctionFacts.h"
#include "stack/Reasons.h"

#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {

namespace {
/// What one use does with an address.
struct Effect {
  Objection Why;
  /// The value that holds the address next, if any.
  const Value *Next = nullptr;
};
} // namespace

static Effect effectOfCall(const CallBase &Call, const Use &U) {
  if (Call.getIntrinsicID() == Intrinsic::launder_invariant_group ||
      Call.getIntrinsicID() == Intrinsic::ptr_annotation)
    return {{}, &Call};
  if (const auto *Copy = dyn_cast<MemIntrinsic>(&Call)) {
    if (Copy->isVolatile())
      return {on_stack::Volatile};
    return {isa<Constant>(Copy->getLength()) ? Objection()
                                             : on_stack::VariableIndex};
  }
  if (const auto *Known = dyn_cast<IntrinsicInst>(&Call))
    return {Known->isAssumeLikeIntrinsic() ? Objection()
                                           : on_stack::AddressObserved};
  const Function *Callee = definedCallee(Call);
  if (!Callee || U.getOperandNo() >= Callee->arg_size())
    return {on_stack::UnknownCallee};
  // What the callee does to its own copy does not matter.
  if (Call.isByValArgument(U.getOperandNo()))
    return {on_stack::Passed};
  return {on_stack::Passed, Callee->getArg(U.getOperandNo())};
}

static Effect effectOf(const Use &U) {
  const auto &User = *cast<Instruction>(U.getUser());
  if (const auto *Call = dyn_cast<CallBase>(&User))
    return effectOfCall(*Call, U);
  if (const auto *Step = dyn_cast<GetElementPtrInst>(&User))
    return {Step->hasAllConstantIndices() ? Objection()
                                          : on_stack::VariableIndex,
            Step};
  if (isa<AddrSpaceCastInst, BitCastInst, FreezeInst>(User))
    return {{}, &User};
  if (isa<PHINode, SelectInst>(User))
    return {on_stack::Merged, &User};
  if (isa<StoreInst>(User) &&
      U.getOperandNo() != StoreInst::getPointerOperandIndex())
    return {on_stack::AddressStored};
  if (User.isVolatile() || User.isAtomic())
    return {on_stack::Volatile};
  return {isa<LoadInst, StoreInst>(User) ? Objection()
                                         : on_stack::AddressObserved};
}

static size_t hardnessOf(Objection Why) {
  static const Objection Rising[] = {{},
                                     on_stack::Passed,
                                     on_stack::AddressObserved,
                                     on_stack::Merged,
                                     on_stack::Volatile,
                                     on_stack::AddressStored,
                                     on_stack::VariableIndex,
                                     on_stack::UnknownCallee};
  return find(Rising, Why) - std::begin(Rising);
}

static void merge(Obstacle &Into, const Obstacle &Other) {
  Into.Depth = std::max(Into.Depth, Other.Depth);
  if (hardnessOf(Other.Why) > hardnessOf(Into.Why)) {
    Into.Why = Other.Why;
    Into.At = Other.At;
  }
}

/// Depth first. Around a cycle it takes what is known so far, which is enough:
/// each cycle has a phi or a call, and so an obstacle.
Obstacle Obstacles::of(const Value &Address) {
  SmallVector<std::pair<const Value *, Value::const_use_iterator>> Stack;
  auto Enter = [&](const Value &V) {
    bool IsNew = Known.try_emplace(&V).second;
    if (IsNew)
      Stack.emplace_back(&V, V.use_begin());
    return IsNew;
  };
  Enter(Address);
  while (!Stack.empty()) {
    auto [V, U] = Stack.back();
    if (U == V->use_end()) {
      Stack.pop_back();
      continue;
    }
    auto [Why, Next] = effectOf(*U);
    // This use comes up again when `Next` is done.
    if (Next && Enter(*Next))
      continue;
    ++Stack.back().second;
    const auto &User = *cast<Instruction>(U->getUser());
    const Version &In = *Versions.versionsOf(*User.getFunction()).front();
    merge(Known[V], {Why, &User, Depths.depthOf(In, User).value_or(0)});
    if (Next)
      merge(Known[V], Known.lookup(Next));
  }
  return Known.lookup(&Address);
}

} // namespace attune

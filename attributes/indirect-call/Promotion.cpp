#include "indirect-call/Promotion.h"

#include "address-space/host/AddressFlow.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/CallPromotionUtils.h"

using namespace llvm;

namespace attune {

/// A pointer to a member function tells by its low bits whether it is virtual.
constexpr Align TokenAlignment = Align::Constant<4>();

void promote(CallBase &Call, ArrayRef<Function *> Targets) {
  Call.setCalledOperand(IRBuilder<>(&Call).CreateAddrSpaceCast(
      Call.getCalledOperand(), Targets.front()->getType()));
  for (Function *Target : Targets.drop_back())
    promoteCallWithIfThenElse(Call, Target);
  promoteCall(Call, Targets.back());
}

/// The variable looks mutable, or LLVM would turn a table of such addresses
/// into one of offsets, which neither back end can emit.
static void replaceAddress(Function &F) {
  Type *Byte = Type::getInt8Ty(F.getContext());
  auto *Token = new GlobalVariable(
      *F.getParent(), Byte, /*isConstant=*/false, GlobalValue::InternalLinkage,
      Constant::getNullValue(Byte), F.getName() + ".address", nullptr,
      GlobalValue::NotThreadLocal, F.getAddressSpace(),
      /*isExternallyInitialized=*/true);
  Token->setAlignment(TokenAlignment);
  F.replaceUsesWithIf(Token, [](const Use &U) {
    const auto *Call = dyn_cast<CallBase>(U.getUser());
    return !Call || !Call->isCallee(&U);
  });
}

void retireAddresses(ArrayRef<Function *> Targets) {
  // Another module could bring the real address of any other function.
  auto Private = to_vector(make_filter_range(Targets, [](const Function *F) {
    return F->hasLocalLinkage() || F->hasGlobalUnnamedAddr();
  }));
  if (Private.empty())
    return;
  for (const Function *F : Private)
    F->removeDeadConstantUsers();
  AddressFlow Flow(*Private.front()->getParent(), Private);
  erase_if(Private, [&](const Function *F) {
    return Flow.escapes(*F) || !F->hasAddressTaken() ||
           any_of(F->users(),
                  IsaPred<BlockAddress, DSOLocalEquivalent, NoCFIValue>);
  });
  if (Private.empty())
    return;

  // The linker must not mix a table of tokens with one of real addresses.
  for (const GlobalVariable *Table : Flow.tables()) {
    if (Table->hasLocalLinkage() || Flow.escapes(*Table))
      continue;
    auto &Own = const_cast<GlobalVariable &>(*Table);
    Own.setLinkage(GlobalValue::InternalLinkage);
    Own.setComdat(nullptr);
  }
  for (Function *F : Private)
    replaceAddress(*F);
}

} // namespace attune

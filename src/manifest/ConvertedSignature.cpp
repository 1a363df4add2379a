#include "manifest/ConvertedSignature.h"

#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Support/ModRef.h"

using namespace llvm;

namespace attune {

ConvertedSignature::ConvertedSignature(
    const Function &F, ArrayRef<ConvertedParameter> Parameters) {
  SmallVector<Type *> Operands;
  for (const Argument &Param : F.args()) {
    if (Parameters.empty() || Parameters.front().Number != Param.getArgNo()) {
      Kept.push_back(Param.getArgNo());
      Operands.push_back(Param.getType());
      continue;
    }
    for (const OutputField &Field : Parameters.consume_front().Fields) {
      if (Field.In)
        Incoming.emplace_back(Param.getArgNo(), Field);
      if (Field.Out)
        Outgoing.emplace_back(Param.getArgNo(), Field);
    }
  }

  SmallVector<Type *> Results;
  if (!F.getReturnType()->isVoidTy())
    Results.push_back(F.getReturnType());
  for (const OutputField &Field : make_second_range(Incoming))
    Operands.push_back(Field.Ty);
  for (const OutputField &Field : make_second_range(Outgoing))
    Results.push_back(Field.Ty);
  NumResults = Results.size();
  Type *Result = Results.empty() ? F.getReturnType() : Results.front();
  if (returnsSeveral())
    Result = StructType::get(F.getContext(), Results);
  Ty = FunctionType::get(Result, Operands, /*isVarArg=*/false);
}

AttributeList ConvertedSignature::attributesFor(AttributeList Old) const {
  LLVMContext &Context = Ty->getContext();
  SmallVector<AttributeSet> Parameters;
  for (unsigned Number : Kept) {
    AttributeSet &Set = Parameters.emplace_back(Old.getParamAttrs(Number));
    if (!Outgoing.empty())
      Set = Set.removeAttribute(Context, Attribute::Returned);
  }
  // These name parameters by position, or describe the result.
  AttributeMask Lost;
  Lost.addAttribute(Attribute::AllocSize)
      .addAttribute(Attribute::AllocKind)
      .addAttribute("alloc-family");
  AttributeSet OfFunction = Old.getFnAttrs().removeAttributes(Context, Lost);
  // What was reached through a loaded pointer is now reached through a
  // parameter.
  if (OfFunction.hasAttribute(Attribute::Memory) &&
      any_of(make_second_range(Incoming), [](const OutputField &Field) {
        return Field.Ty->isPtrOrPtrVectorTy() || Field.Ty->isAggregateType();
      })) {
    MemoryEffects Effects = OfFunction.getMemoryEffects();
    Effects |= MemoryEffects::argMemOnly(
        Effects.getWithoutLoc(IRMemLocation::InaccessibleMem).getModRef());
    OfFunction = OfFunction.addAttributes(
        Context, AttributeSet::get(Context, Attribute::getWithMemoryEffects(
                                                Context, Effects)));
  }
  return AttributeList::get(
      Context, OfFunction,
      Outgoing.empty() ? Old.getRetAttrs() : AttributeSet(), Parameters);
}

CallBase &ConvertedSignature::createCall(CallBase &Old, Function &Callee,
                                         ArrayRef<Value *> Operands) const {
  SmallVector<OperandBundleDef> Bundles;
  Old.getOperandBundlesAsDefs(Bundles);
  CallBase *New = nullptr;
  if (auto *Invoke = dyn_cast<InvokeInst>(&Old)) {
    New = InvokeInst::Create(&Callee, Invoke->getNormalDest(),
                             Invoke->getUnwindDest(), Operands, Bundles, "",
                             Old.getIterator());
  } else {
    auto *Call =
        CallInst::Create(&Callee, Operands, Bundles, "", Old.getIterator());
    Call->setTailCallKind(cast<CallInst>(Old).getTailCallKind());
    New = Call;
  }
  New->setCallingConv(Old.getCallingConv());
  New->setAttributes(attributesFor(Old.getAttributes()));
  New->copyMetadata(Old);
  if (Outgoing.empty())
    New->copyIRFlags(&Old);
  else
    for (unsigned OfResult : {LLVMContext::MD_range, LLVMContext::MD_fpmath,
                              LLVMContext::MD_noundef, LLVMContext::MD_nonnull})
      New->setMetadata(OfResult, nullptr);
  return *New;
}

} // namespace attune

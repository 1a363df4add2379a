#include "manifest/Signature.h"

#include "ir/Preload.h"

#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

Signature::Signature(FunctionType &Old) : Result{Old.getReturnType()} {
  assert(!Old.isVarArg());
  for (Type *Ty : Old.params())
    Kept.push_back({Ty, static_cast<unsigned>(Kept.size())});
}

void Signature::dropParameter(unsigned Number) {
  erase_if(Kept, [&](const Part &Param) { return Param.Number == Number; });
  HasDropped = true;
}

FunctionType *Signature::type() const {
  SmallVector<Type *> Parameters;
  for (const Part &Param : Kept)
    Parameters.push_back(Param.Ty);
  append_range(Parameters, AddedParameters);
  SmallVector<Type *, 4> Results(AddedResults);
  if (!Result.Ty->isVoidTy() || Results.empty())
    Results.insert(Results.begin(), Result.Ty);
  return FunctionType::get(
      returnsSeveral() ? StructType::get(Result.Ty->getContext(), Results)
                       : Results.front(),
      Parameters, /*isVarArg=*/false);
}

AttributeSet Signature::functionAttributesFor(AttributeSet Old) const {
  if (onlyRetypes())
    return Old;
  LLVMContext &Context = Result.Ty->getContext();
  // These name parameters by position, or describe the result.
  AttributeMask Lost;
  Lost.addAttribute(Attribute::AllocSize)
      .addAttribute(Attribute::AllocKind)
      .addAttribute("alloc-family");
  AttributeSet New = Old.removeAttributes(Context, Lost);
  // Any memory that the function touches may now be reached through an added
  // pointer, and so count as argument memory.
  if (!New.hasAttribute(Attribute::Memory) ||
      none_of(AddedParameters, [](const Type *Ty) {
        return Ty->isPtrOrPtrVectorTy() || Ty->isAggregateType();
      }))
    return New;
  MemoryEffects Effects = New.getMemoryEffects();
  Effects |= MemoryEffects::argMemOnly(
      Effects.getWithoutLoc(IRMemLocation::InaccessibleMem).getModRef());
  return New.addAttributes(
      Context, AttributeSet::get(
                   Context, Attribute::getWithMemoryEffects(Context, Effects)));
}

AttributeList Signature::attributesFor(AttributeList Old) const {
  LLVMContext &Context = Result.Ty->getContext();
  auto Remaining = [&](const Part &Of, AttributeSet Had) {
    return Of.Lost ? Had.removeAttributes(Context, Of.Lost(Had)) : Had;
  };
  SmallVector<AttributeSet> Parameters;
  for (const Part &Param : Kept) {
    AttributeSet Set = Remaining(Param, Old.getParamAttrs(Param.Number));
    if (!AddedResults.empty() || Param.Ty != Result.Ty)
      Set = Set.removeAttribute(Context, Attribute::Returned);
    Parameters.push_back(Set);
  }
  return AttributeList::get(Context, functionAttributesFor(Old.getFnAttrs()),
                            AddedResults.empty()
                                ? Remaining(Result, Old.getRetAttrs())
                                : AttributeSet(),
                            Parameters);
}

/// Tells a debugger not to call \p F by its source signature.
static void markNotCallable(Function &F) {
  DISubprogram *Subprogram = F.getSubprogram();
  if (Subprogram && Subprogram->getType())
    Subprogram->replaceType(MDNode::replaceWithPermanent(
        Subprogram->getType()->cloneWithCC(dwarf::DW_CC_nocall)));
}

Function &Signature::moveBody(Function &From) const {
  Function &To =
      *Function::Create(type(), From.getLinkage(), From.getAddressSpace());
  From.getParent()->getFunctionList().insert(From.getIterator(), &To);
  To.takeName(&From);
  To.copyAttributesFrom(&From);
  To.setComdat(From.getComdat());
  To.setAttributes(attributesFor(From.getAttributes()));
  To.copyMetadata(&From, 0);
  From.clearMetadata();
  if (From.isUsedByMetadata())
    ValueAsMetadata::handleRAUW(&From, &To);
  markNotCallable(To);
  // `splice` visits each instruction, to move its name to the new symbol table.
  preload(SmallVector<const BasicBlock *>(make_pointer_range(From)));
  To.splice(To.begin(), &From);
  return To;
}

CallBase &Signature::redirect(CallBase &Call, Function &Callee,
                              ArrayRef<Value *> Added) const {
  if (onlyRetypes()) {
    Call.setCalledFunction(&Callee);
    Call.setAttributes(attributesFor(Call.getAttributes()));
    return Call;
  }
  SmallVector<Value *> Operands;
  for (const Part &Param : Kept)
    Operands.push_back(Call.getArgOperand(Param.Number));
  append_range(Operands, Added);
  SmallVector<OperandBundleDef> Bundles;
  Call.getOperandBundlesAsDefs(Bundles);

  CallBase *New = nullptr;
  if (auto *Invoke = dyn_cast<InvokeInst>(&Call)) {
    New = InvokeInst::Create(&Callee, Invoke->getNormalDest(),
                             Invoke->getUnwindDest(), Operands, Bundles, "",
                             Call.getIterator());
  } else {
    New = CallInst::Create(&Callee, Operands, Bundles, "", Call.getIterator());
    cast<CallInst>(New)->setTailCallKind(
        cast<CallInst>(Call).getTailCallKind());
  }
  New->setCallingConv(Call.getCallingConv());
  New->setAttributes(attributesFor(Call.getAttributes()));
  New->copyMetadata(Call);
  if (AddedResults.empty())
    New->copyIRFlags(&Call);
  else
    for (unsigned OfResult : {LLVMContext::MD_range, LLVMContext::MD_fpmath,
                              LLVMContext::MD_noundef, LLVMContext::MD_nonnull})
      New->setMetadata(OfResult, nullptr);
  return *New;
}

} // namespace attune

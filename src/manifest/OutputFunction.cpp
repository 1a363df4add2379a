#include "manifest/OutputFunction.h"

#include "manifest/PointerAttributes.h"
#include "manifest/RewritePlan.h"

#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace attune {

void OutputFunction::takeBody(const Version &V, bool Copy) {
  Former = Final = V.facts().Body;
  if (!Copy)
    return;
  ValueToValueMapTy Map;
  Former = Final = CloneFunction(V.facts().Body, Map);
  Final->setName(V.function().getName() + ".attune");
  for (auto Entry : Map)
    Copies[Entry.first] = Entry.second;
}

static void makePrivate(Function &F) {
  F.setLinkage(GlobalValue::InternalLinkage);
  F.setComdat(nullptr);
}

static FunctionType *retypedSignature(const Function &F,
                                      const VersionEdits &Edits) {
  auto PointerTo = [&](const Narrowing &How) {
    return PointerType::get(F.getContext(), numberOf(How.To));
  };
  SmallVector<Type *> Parameters(F.getFunctionType()->params());
  for (const auto &[Number, How] : Edits.Parameters)
    Parameters[Number] = PointerTo(How);
  Type *Result = Edits.Result ? PointerTo(*Edits.Result) : F.getReturnType();
  return FunctionType::get(Result, Parameters, F.isVarArg());
}

/// Tells a debugger not to call \p F by its source signature.
static void markNotCallable(Function &F) {
  DISubprogram *Subprogram = F.getSubprogram();
  if (Subprogram && Subprogram->getType())
    Subprogram->replaceType(MDNode::replaceWithPermanent(
        Subprogram->getType()->cloneWithCC(dwarf::DW_CC_nocall)));
}

Function *OutputFunction::declare(const Version &V, const VersionEdits &Edits) {
  if (!V.isOriginal())
    makePrivate(*Former);
  if (!Edits.changesSignature())
    return nullptr;

  FunctionType *Signature = retypedSignature(*Former, Edits);
  Final = Function::Create(Signature, Former->getLinkage(),
                           Former->getAddressSpace());
  Former->getParent()->getFunctionList().insert(Former->getIterator(), Final);
  Final->takeName(Former);
  Final->copyAttributesFrom(Former);
  Final->setComdat(Former->getComdat());
  Final->setAttributes(
      retypedAttributes(Former->getAttributes(), *Signature, Edits));
  Final->copyMetadata(Former, 0);
  Former->clearMetadata();
  if (Former->isUsedByMetadata())
    ValueAsMetadata::handleRAUW(Former, Final);
  markNotCallable(*Final);
  Final->splice(Final->begin(), Former);
  return Former;
}

} // namespace attune

#include "manifest/OutputFunction.h"

#include "driver/Preload.h"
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

Function &moveBody(Function &From, FunctionType *Signature,
                   AttributeList Attributes) {
  Function &To =
      *Function::Create(Signature, From.getLinkage(), From.getAddressSpace());
  From.getParent()->getFunctionList().insert(From.getIterator(), &To);
  To.takeName(&From);
  To.copyAttributesFrom(&From);
  To.setComdat(From.getComdat());
  To.setAttributes(Attributes);
  To.copyMetadata(&From, 0);
  From.clearMetadata();
  if (From.isUsedByMetadata())
    ValueAsMetadata::handleRAUW(&From, &To);
  markNotCallable(To);
  // LLVM visits each instruction, to move its name.
  preload(SmallVector<const BasicBlock *>(make_pointer_range(From)));
  To.splice(To.begin(), &From);
  return To;
}

Function *OutputFunction::declare(const Version &V, const VersionEdits &Edits) {
  if (!V.isOriginal())
    makePrivate(*Former);
  if (!Edits.changesSignature())
    return nullptr;
  FunctionType *Signature = retypedSignature(*Former, Edits);
  Final =
      &moveBody(*Former, Signature,
                retypedAttributes(Former->getAttributes(), *Signature, Edits));
  return Former;
}

} // namespace attune

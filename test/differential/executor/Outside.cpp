#include "executor/Outside.h"

#include "Gpu.h"

#include "llvm/IR/Module.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace attune::fuzz {
namespace {

Attribute attributeOf(const GlobalValue &G, StringRef Name) {
  if (const auto *F = dyn_cast<Function>(&G))
    return F->getFnAttribute(Name);
  if (const auto *Variable = dyn_cast<GlobalVariable>(&G))
    return Variable->getAttribute(Name);
  return {};
}

void makeDeclaration(GlobalObject &G) {
  if (auto *F = dyn_cast<Function>(&G)) {
    MDNode *Callback = F->getMetadata(LLVMContext::MD_callback);
    F->deleteBody();
    F->setMetadata(LLVMContext::MD_callback, Callback);
  } else {
    cast<GlobalVariable>(G).setInitializer(nullptr);
  }
}

void eraseUnusedDeclarations(Module &M) {
  for (GlobalObject &G : make_early_inc_range(M.global_objects())) {
    G.removeDeadConstantUsers();
    if (G.isDeclaration() && G.use_empty())
      G.eraseFromParent();
  }
}

Error applyReplacements(Module &M) {
  for (GlobalObject &New : M.global_objects()) {
    const Attribute Replaces = attributeOf(New, ReplacesAttribute);
    if (!Replaces.isValid())
      continue;
    GlobalValue *Old = M.getNamedValue(Replaces.getValueAsString());
    // An optimizer may drop what is never used.
    if (!Old)
      continue;
    auto *Variable = dyn_cast<GlobalVariable>(Old);
    if (Old->getValueType() != New.getValueType() ||
        !(Variable ? Variable->isExternallyInitialized()
                   : Old->isInterposable()))
      return createStringError("@" + New.getName() + " cannot replace @" +
                               Replaces.getValueAsString());
    if (Variable)
      Variable->setInitializer(cast<GlobalVariable>(New).getInitializer());
    else
      Old->replaceAllUsesWith(&New);
  }
  return Error::success();
}

std::unique_ptr<Module> splitOff(Module &Program, StringRef Mark) {
  auto IsMarked = [&](const GlobalValue *G) {
    return attributeOf(*G, Mark).isValid();
  };
  ValueToValueMapTy Copies;
  std::unique_ptr<Module> Part = CloneModule(Program, Copies, IsMarked);
  for (GlobalObject &G : Program.global_objects())
    if (IsMarked(&G))
      makeDeclaration(G);
  eraseUnusedDeclarations(Program);
  eraseUnusedDeclarations(*Part);
  return Part;
}

} // namespace

std::unique_ptr<Module> splitOffOutside(Module &Program) {
  return splitOff(Program, OutsideAttribute);
}

std::unique_ptr<Module> splitOffOtherFile(Module &Program) {
  if (none_of(Program, [](const Function &F) {
        return F.hasFnAttribute(OtherFileAttribute);
      }))
    return nullptr;
  return splitOff(Program, OtherFileAttribute);
}

Error rejoin(Module &Inside, std::unique_ptr<Module> Outside) {
  if (Linker::linkModules(Inside, std::move(Outside)))
    return createStringError("the program does not link");
  return Error::success();
}

Expected<std::unique_ptr<Module>> link(const Module &Inside,
                                       const Module &Outside) {
  std::unique_ptr<Module> Whole = CloneModule(Inside);
  if (Error E = rejoin(*Whole, CloneModule(Outside)))
    return E;
  if (Error E = applyReplacements(*Whole))
    return E;
  return Whole;
}

} // namespace attune::fuzz

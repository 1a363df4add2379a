#include "stack/Reports.h"

#include "attune/Transform.h"
#include "stack/Obstacles.h"
#include "stack/Reasons.h"

#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/DebugProgramInstruction.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"

#include <fmt/core.h>

using namespace llvm;

namespace attune {

constexpr Miss StaysOnStack = {"stays on the stack",
                               "Variables stay on the stack"};

using SourceNames = DenseMap<const Value *, StringRef>;

static SourceNames sourceNamesIn(const Function &F) {
  SourceNames Names;
  for (const Instruction &I : instructions(F))
    for (const DbgVariableRecord &Record : filterDbgVars(I.getDbgRecordRange()))
      if (const Value *Address =
              Record.isDbgValue() ? nullptr : Record.getAddress())
        Names.try_emplace(Address, Record.getVariable()->getName());
  return Names;
}

/// An alloca has no source line, but the start of its lifetime has.
static const Instruction &declarationOf(const AllocaInst &Variable) {
  const Instruction *Found = &Variable;
  for (const User *U : Variable.users()) {
    const auto *I = cast<Instruction>(U);
    if (!I->getDebugLoc() || !I->getDebugLoc().getLine())
      continue;
    if (const auto *Call = dyn_cast<CallBase>(I);
        Call && Call->getIntrinsicID() == Intrinsic::lifetime_start)
      return *I;
    Found = I;
  }
  return *Found;
}

static std::string describe(const AllocaInst &Variable, StringRef SourceName,
                            uint64_t Bytes) {
  std::string Text = "a variable";
  const auto *Struct = dyn_cast<StructType>(Variable.getAllocatedType());
  if (!SourceName.empty() || Variable.hasName()) {
    Text = fmt::format(
        "`{}`", (SourceName.empty() ? Variable.getName() : SourceName).str());
  } else if (Struct && Struct->hasName()) {
    // Clang's names are like "struct.Ray.12".
    auto [Kind, Rest] = Struct->getName().split('.');
    Text += fmt::format(" of type `{}`",
                        (Rest.empty() ? Kind : Rest.split('.').first).str());
  }
  return Bytes
             ? fmt::format("{} ({} byte{})", Text, Bytes, Bytes == 1 ? "" : "s")
             : Text;
}

static std::string culpritOf(const Obstacle &Found) {
  if (!Found.At)
    return "";
  if (Found.Why == on_stack::Passed)
    return describeValue(cast<CallBase>(Found.At)->getCalledOperand());
  return Found.Why == on_stack::UnknownCallee ? describeValue(Found.At)
                                              : placeOf(*Found.At);
}

static void explain(const AllocaInst &Variable, StringRef SourceName,
                    Obstacle Found, Site Where) {
  if (Variable.getFunction()->hasOptNone())
    Found = {on_stack::NotOptimized, nullptr, Found.Depth};
  else if (!Variable.isStaticAlloca())
    Found = {on_stack::DynamicSize, nullptr, Found.Depth};
  if (!Found.Why)
    return;
  std::optional<TypeSize> Size =
      Variable.getAllocationSize(Variable.getDataLayout());
  uint64_t Bytes = Size ? Size->getKnownMinValue() : 0;
  if (Where.LoopDepth)
    Where.LoopDepth = Found.Depth;
  std::string Text = textOf(*Found.Why, culpritOf(Found));
  noteMissedVariable(StaysOnStack, declarationOf(Variable),
                     describe(Variable, SourceName, Bytes), Bytes,
                     {Found.Why->Name, Text.c_str(), Found.Why->Advice}, Where);
}

void explainStackVariables(Module &M) {
  CallGraph Versions(M);
  LoopDepths Depths(Versions);
  Obstacles Search(Versions, Depths);
  for (const Version &V : Versions.originals()) {
    SourceNames Names = sourceNamesIn(V.function());
    for (const Instruction &I : instructions(V.function()))
      if (const auto *Variable = dyn_cast<AllocaInst>(&I))
        explain(*Variable, Names.lookup(Variable), Search.of(I),
                Depths.siteOf(&V, I));
  }
}

} // namespace attune

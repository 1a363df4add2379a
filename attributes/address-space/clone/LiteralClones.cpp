#include "address-space/clone/ClonePlanner.h"

#include "address-space/SpaceContext.h"
#include "address-space/infer/AAPointerSpaces.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace attune {

/// With more literals than this, a parameter is data rather than a choice.
constexpr size_t MaxLiterals = 4;

/// Returns whether any call moved.
static bool splitByLiteral(const Version &V, const Argument &Param,
                           VersionEditor &Editor) {
  SmallMapVector<const Value *, SmallVector<CallSite>, MaxLiterals> Groups;
  for (const CallSite &Site : V.callers())
    if (const Value *Operand = Site.call().getArgOperand(Param.getArgNo());
        isa<ConstantInt>(Operand) && !Site.Caller->isFrozen())
      Groups[Operand].push_back(Site);
  if (Groups.size() > MaxLiterals)
    return false;

  bool Moved = false;
  for (const auto &[Literal, Sites] : Groups) {
    if (V.hasOnlyDirectCallers() && Editor.numCalls(V) == Sites.size())
      break;
    const Version *Clone = Editor.clone(V);
    if (!Clone)
      break;
    for (const CallSite &Site : Sites)
      Editor.retarget(Site, *Clone);
    Moved = true;
  }
  return Moved;
}

bool splitByLiterals(const Attributor &A, VersionEditor &Editor) {
  auto &Context = A.context<SpaceContext>();
  MapVector<const Version *, const Argument *> Picking;
  for (const AbstractAttribute *Any : A.attributes()) {
    const auto *AA = Any->as<AAPointerSpaces>();
    if (!AA || !AA->position().isValue() || !AA->spaces().isKnown() ||
        !AA->spaces().isAmbiguous(Context.Target))
      continue;
    // An index decides what is loaded, not where the GEP itself points.
    const Value &Pointer = AA->position().value();
    if (AA->path().Next || isa<SelectInst>(Pointer))
      if (const Argument *Param = parameterThatPicks(Pointer);
          Param &&
          !Context.Operands.choiceOf(AA->position().version(), Pointer))
        Picking.try_emplace(AA->position().version(), Param);
  }
  bool Moved = false;
  for (auto [V, Param] : Picking)
    Moved |= splitByLiteral(*V, *Param, Editor);
  return Moved;
}

} // namespace attune

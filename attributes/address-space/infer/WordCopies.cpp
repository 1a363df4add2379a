#include "address-space/infer/WordCopies.h"

#include "callgraph/FunctionFacts.h"
#include "target/Space.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

constexpr unsigned MaxDepth = 3;
constexpr unsigned MaxOperands = 8;

static bool passesBitsOn(const Value &V) {
  return isa<PHINode, SelectInst, BitCastInst, FreezeInst, ExtractElementInst,
             ExtractValueInst, InsertElementInst>(V);
}

/// Whether \p Word may be the unchanged result of a read that \p Counts
/// accepts. Inline assembly and convergent calls count as reads.
static bool comesFromRead(const Value &Word,
                          function_ref<bool(const Instruction &)> Counts,
                          unsigned Depth = MaxDepth) {
  const auto *I = dyn_cast<Instruction>(&Word);
  const auto *Call = dyn_cast<CallBase>(&Word);
  if (!I)
    return false;
  if (isa<LoadInst>(I) ||
      (Call && (Call->isInlineAsm() || Call->isConvergent() ||
                Call->mayReadFromMemory())))
    return Counts(*I);
  return Depth && passesBitsOn(*I) && I->getNumOperands() <= MaxOperands &&
         any_of(drop_begin(I->operand_values(), isa<SelectInst>(I)),
                [&](const Value *Source) {
                  return comesFromRead(*Source, Counts, Depth - 1);
                });
}

static bool isStored(const Value &Word, unsigned Depth = MaxDepth) {
  return !Word.hasNUsesOrMore(MaxOperands) &&
         any_of(Word.users(), [&](const User *By) {
           return isa<StoreInst>(By) ||
                  (Depth && passesBitsOn(*By) && isStored(*By, Depth - 1));
         });
}

static bool isSharedVariable(const Value &Object) {
  const auto *Variable = dyn_cast<GlobalVariable>(&Object);
  return Variable && numberingOf(Variable->getParent()->getTargetTriple())
                         .pointsTo(Variable->getType(), Space::Shared);
}

bool mayCopyPointerByWords(const Instruction &Access) {
  if (!isa<LoadInst, StoreInst>(Access))
    return false;
  // Keep TBAA for float copies between local arrays, common in numerical code.
  bool IsShared = isSharedVariable(
      *getUnderlyingObject(getLoadStorePointerOperand(&Access)));
  if (!IsShared && !getLoadStoreType(&Access)->isIntOrIntVectorTy())
    return false;
  if (isa<LoadInst>(Access))
    return isStored(Access);
  return comesFromRead(*Access.getOperand(0),
                       [](const Instruction &) { return true; });
}

static bool holdsPointer(const Type *Ty) {
  return Ty->isPointerTy() || any_of(Ty->subtypes(), holdsPointer);
}

bool mayCopyDevicePointerByWords(const Instruction &Write) {
  auto ReadsOwnPointer = [](const Instruction &Read) {
    const Value *Address = getLoadStorePointerOperand(&Read);
    const Value *Object = Address ? getUnderlyingObject(Address) : nullptr;
    if (const auto *Variable = dyn_cast_if_present<AllocaInst>(Object))
      return holdsPointer(Variable->getAllocatedType());
    if (const auto *Param = dyn_cast_if_present<Argument>(Object))
      return !Param->getParent()->hasKernelCallingConv() &&
             Read.getType()->isIntOrIntVectorTy();
    return Object && isSharedVariable(*Object) &&
           holdsPointer(cast<GlobalVariable>(Object)->getValueType());
  };
  return isa<StoreInst>(Write) &&
         comesFromRead(*Write.getOperand(0), ReadsOwnPointer);
}

} // namespace attune

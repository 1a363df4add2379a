#include "out-argument/usage/AAParameterUsage.h"

#include "attune/Attributor.h"
#include "callgraph/FunctionFacts.h"
#include "ir/OffsetUses.h"

#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

Objection AAParameterUsage::addAccess(const Use &U, int64_t Offset) {
  const auto &Access = *cast<Instruction>(U.getUser());
  if (Access.isVolatile() || Access.isAtomic())
    return refusal::VolatileOrAtomic;
  const DataLayout &Layout = Access.getDataLayout();
  Type *Ty = getLoadStoreType(&Access);
  uint64_t Size = Layout.getTypeStoreSize(Ty).getKnownMinValue();
  if (!Bytes::canHold(Offset, Size))
    return refusal::TooLarge;
  SmallVector<Shape::Part> Parts;
  if (!collectParts(Ty, Offset, Offset, Size, Layout, Parts))
    return refusal::MixedTypes;

  Event &Own = Events.emplace_back(Event{&U, Offset, {}, {}});
  Bytes &Touched = isa<LoadInst>(Access) ? Own.Read : Own.Written;
  for (Shape::Part &Part : Parts) {
    Part.Alignment =
        commonAlignment(getLoadStoreAlignment(&Access), Part.Offset - Offset);
    Accessed.add(Part);
    Touched = Touched | Bytes::range(Part.Offset, Part.Size);
  }
  return {};
}

Objection AAParameterUsage::addMemoryIntrinsic(const Use &U, int64_t Offset) {
  const auto &Call = *cast<MemIntrinsic>(U.getUser());
  const auto *Length = dyn_cast<ConstantInt>(Call.getLength());
  if (Call.isVolatile())
    return refusal::VolatileOrAtomic;
  if (!Length)
    return refusal::VariableOffset;
  uint64_t Size = Length->getLimitedValue();
  if (!Bytes::canHold(Offset, Size))
    return refusal::TooLarge;
  if (Size == 0)
    return refusal::NeverAccessed;

  Align Alignment = Call.getParamAlign(U.getOperandNo()).valueOrOne();
  const auto *Copy = dyn_cast<MemCpyInst>(&Call);
  SmallVector<Shape::Part> Parts =
      Copy ? partsCopiedBy(*Copy, Size)
           : SmallVector<Shape::Part>{{0, Size, nullptr, Align(1)}};
  if (Parts.empty()) {
    // The callers may yet tell the type of what is written; see ResultTypes.h.
    if (U.getOperandNo() != 0)
      return refusal::UntypedCopy;
    Parts.push_back({0, Size, nullptr, Align(1)});
    Summary.Untyped = Summary.Untyped | Bytes::range(Offset, Size);
  }
  for (const Shape::Part &Part : Parts)
    Accessed.add({Offset + Part.Offset, Part.Size, Part.Ty,
                  commonAlignment(Alignment, Part.Offset)});
  Event &Own = Events.emplace_back(Event{&U, Offset, {}, {}});
  (U.getOperandNo() == 0 ? Own.Written : Own.Read) = Bytes::range(Offset, Size);
  return {};
}

std::optional<Position> receiverOf(const Version &In, const Use &Operand) {
  const auto *Call = dyn_cast<CallBase>(Operand.getUser());
  const Version *Callee = Call ? In.graph().callee(In, *Call) : nullptr;
  if (!Callee || Operand.getOperandNo() >= Callee->function().arg_size() ||
      Callee->facts().FixedSignature)
    return std::nullopt;
  return Position::value(Callee,
                         *Callee->function().getArg(Operand.getOperandNo()));
}

Objection AAParameterUsage::addCall(Attributor &A, const Use &U,
                                    int64_t Offset) {
  std::optional<Position> Param = receiverOf(*position().version(), U);
  if (!Param)
    return refusal::PassedToUnknown;
  Events.push_back({&U,
                    Offset,
                    {},
                    {},
                    &A.query<AAParameterUsage>(*Param, Events.size()),
                    isByValOperand(U)});
  return {};
}

static bool isNullTest(const Use &U) {
  const auto *Compare = dyn_cast<ICmpInst>(U.getUser());
  return Compare && Compare->isEquality() &&
         isa<ConstantPointerNull>(Compare->getOperand(1 - U.getOperandNo())) &&
         !NullPointerIsDefined(Compare->getFunction(),
                               U->getType()->getPointerAddressSpace());
}

Objection AAParameterUsage::addUse(Attributor &A, const Use &U,
                                   int64_t Offset) {
  const User *By = U.getUser();
  if (isa<LoadInst>(By) ||
      (isa<StoreInst>(By) &&
       U.getOperandNo() == StoreInst::getPointerOperandIndex()))
    return addAccess(U, Offset);
  if (isa<MemCpyInst, MemSetInst>(By) && U.getOperandNo() < 2)
    return addMemoryIntrinsic(U, Offset);
  if (isa<CallBase>(By))
    return addCall(A, U, Offset);
  if (isa<AtomicRMWInst, AtomicCmpXchgInst>(By))
    return refusal::VolatileOrAtomic;
  if (isa<GetElementPtrInst, PHINode, SelectInst>(By))
    return refusal::VariableOffset;
  if (!isNullTest(U))
    return refusal::AddressObserved;
  Summary.TestsForNull = true;
  Summary.NullIsAddress |= Offset != 0;
  return {};
}

void AAParameterUsage::initialize(Attributor &A) {
  const Argument &Param = parameter();
  if (Param.hasInAllocaAttr() || Param.hasPreallocatedAttr() ||
      Param.hasSwiftErrorAttr() || Param.hasNestAttr() ||
      Param.getParent()->hasMetadata(LLVMContext::MD_callback)) {
    Refused = refusal::SpecialParameter;
    return;
  }
  // Each parameter costs a pass over the body, and no target could convert one.
  constexpr size_t MaxParameters = 128;
  if (Param.getParent()->arg_size() > MaxParameters) {
    Refused = refusal::NoRegisters;
    return;
  }
  Summary.NullIsAddress = NullPointerIsDefined(
      Param.getParent(), Param.getType()->getPointerAddressSpace());
  for (auto [U, Offset] :
       OffsetUses(Param, Param.getParent()->getDataLayout()).Uses) {
    Refused = addUse(A, *U, Offset);
    if (!Refused && Accessed.parts().size() > Shape::MaxParts)
      Refused = refusal::TooLarge;
    if (Refused)
      return;
  }
  // After a `longjmp`, a promoted field could hold a stale value.
  if (position().version()->facts().ReturnsTwice)
    Refused = refusal::ReturnsTwice;
  else if (inputs().empty())
    Summary = usageOf(Param, Events, Summary);
}

Objection AAParameterUsage::takeShapeOf(const Event &Call, bool &Changed) {
  if (Call.Callee->Refused)
    return refusal::CalleeKeepsPointer;
  // Iterate over a snapshot: in direct recursion, the loop adds to this list.
  for (Shape::Part Part : to_vector(Call.Callee->Accessed.parts())) {
    Part.Offset += Call.Offset;
    if (!Bytes::canHold(Part.Offset, Part.Size))
      return refusal::TooLarge;
    Changed |= Accessed.add(Part);
  }
  return Accessed.parts().size() > Shape::MaxParts ? refusal::TooLarge
                                                   : Objection();
}

Change AAParameterUsage::update(Attributor & /*A*/, ChangedInputs Inputs) {
  if (Refused)
    return Change::No;
  bool Changed = false;
  for (const Dependency *Input : Inputs) {
    Refused = takeShapeOf(Events[Input->label()], Changed);
    if (Refused)
      return Change::Yes;
  }
  Usage Before = std::exchange(Summary, usageOf(parameter(), Events, Summary));
  return changedIf(Changed || Summary != Before);
}

void AAParameterUsage::printState(raw_ostream &OS) const {
  if (Refused)
    OS << Refused->Name;
  else
    OS << Summary.incoming().size() << " bytes in, " << Summary.MayWrite.size()
       << " out";
}

} // namespace attune

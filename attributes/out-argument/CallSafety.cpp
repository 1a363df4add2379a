#include "out-argument/CallSafety.h"

#include "ir/Derivation.h"
#include "target/Registers.h"
#include "target/Space.h"

#include "llvm/Analysis/BasicAliasAnalysis.h"
#include "llvm/Analysis/CaptureTracking.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

constexpr unsigned MaxStepsToObject = 32;
constexpr size_t MaxMergedPointers = 64;

static bool conflict(OutputContext &Context, const PassedObject &One,
                     const PassedObject &Other) {
  auto Clobbers = [&](const PassedObject &Writer, const PassedObject &Victim) {
    int64_t Distance = Writer.Offset - Victim.Offset;
    Bytes Written = Writer.Receiver->usage().MayWrite.movedBy(Distance);
    const Usage &Seen = Victim.Receiver->usage();
    return !(Written & Seen.MayWrite).empty() ||
           (!(Written & Seen.MayRead).empty() &&
            Context.readsAfterWrite(
                {Writer.Receiver, Victim.Receiver, Distance}));
  };
  return Clobbers(One, Other) || Clobbers(Other, One);
}

Objection againstCopyingAtCalls(OutputContext &Context,
                                ArrayRef<PassedObject> Passed,
                                std::optional<uint64_t> Size) {
  SmallDenseMap<const User *, SmallVector<const PassedObject *, 1>> ByCall;
  for (const PassedObject &Part : Passed) {
    const auto &Call = *cast<CallBase>(Part.Operand->getUser());
    // A field may be out of bounds if the callee's access to it never runs.
    const OutputField &Last = Part.Fields.back();
    int64_t End = Part.Offset + Last.Offset +
                  Call.getDataLayout().getTypeStoreSize(Last.Ty);
    if (Size && (Part.Offset + Part.Fields.front().Offset < 0 ||
                 std::cmp_greater(End, *Size)))
      return refusal::TooLarge;
    // An invoke's handler would miss the write-back. A plain call has none.
    if (isa<InvokeInst>(Call) && Part.Receiver->usage().AfterWrite.MayLeave)
      return refusal::MayBeObserved;
    auto &Earlier = ByCall[&Call];
    if (any_of(Earlier, [&](const PassedObject *Other) {
          return conflict(Context, Part, *Other);
        }))
      return refusal::MayBeObserved;
    Earlier.push_back(&Part);
  }
  return {};
}

static bool holds(const Shape::Part &Field, const Shape::Part &Access) {
  if (!Access.overlaps(Field.Offset, Field.Size) ||
      (Access.Ty == Field.Ty->getScalarType() &&
       (Access.Offset - Field.Offset) % Access.Size == 0))
    return true;
  return Access.Offset <= Field.Offset &&
         Field.Offset - Access.Offset + Field.Size <= Access.Size &&
         Access.Ty->isPtrOrPtrVectorTy() == Field.Ty->isPtrOrPtrVectorTy();
}

bool keepsOldValues(ArrayRef<PassedObject> Passed,
                    ArrayRef<Shape::Part> Accesses, const DataLayout &Layout) {
  Shape Kept;
  SmallVector<Shape::Part> All(Accesses);
  for (const PassedObject &Each : Passed) {
    for (const OutputField &Field : Each.Fields) {
      All.push_back({Each.Offset + Field.Offset,
                     Layout.getTypeStoreSize(Field.Ty), Field.Ty, Align(1)});
      if (Field.In && Field.Out)
        Kept.add(All.back());
    }
    if (Kept.parts().size() > Shape::MaxParts)
      return false;
  }
  return all_of(Kept.parts(), [&](const Shape::Part &Field) {
    return all_of(
        All, [&](const Shape::Part &Access) { return holds(Field, Access); });
  });
}

namespace {
/// LLVM's basic alias analysis, for the operands of one call.
class OperandAliases {
public:
  OperandAliases(const Attributor &A, const CallSite &Site)
      : A(A), Site(Site),
        Caller(const_cast<Function &>(Site.Caller->function())),
        Library(A.context<OutputContext>().Versions.library()),
        Basic(Caller.getDataLayout(), Caller, Library,
              A.context<OutputContext>().assumptionsOf(Caller)),
        Results(Library) {
    Results.addAAResult(Basic);
  }

  bool mayAlias(unsigned Number, unsigned Other) {
    return !Results.isNoAlias(touchedThrough(Number), touchedThrough(Other));
  }

private:
  MemoryLocation touchedThrough(unsigned Number) const;

  const Attributor &A;
  const CallSite &Site;
  Function &Caller;
  const TargetLibraryInfo &Library;
  BasicAAResult Basic;
  AAResults Results;
};
} // namespace

MemoryLocation OperandAliases::touchedThrough(unsigned Number) const {
  const Value *Pointer = Site.call().getArgOperand(Number);
  const Version &Callee = Site.callee();
  const auto *AA = A.context<OutputContext>().usageAt(
      Position::value(&Callee, *Callee.function().getArg(Number)));
  // A forwarded pointer may reach a callee whose body is not exact.
  if (!AA || AA->refusal() || !AA->inputs().empty())
    return MemoryLocation::getBeforeOrAfter(Pointer);
  int64_t End = 0;
  for (const Shape::Part &Part : AA->shape().parts()) {
    if (Part.Offset < 0)
      return MemoryLocation::getBeforeOrAfter(Pointer);
    End = std::max<int64_t>(End, Part.Offset + Part.Size);
  }
  return MemoryLocation(Pointer, LocationSize::upperBound(End));
}

/// The objects that \p Pointer may point into, or none if they are too far.
static SmallVector<const Value *> objectsOf(const Value &Pointer) {
  SmallVector<const Value *> Objects;
  SmallSetVector<const Value *, 8> Seen;
  Seen.insert(getUnderlyingObject(&Pointer, MaxStepsToObject));
  for (size_t Next = 0; Next != Seen.size(); ++Next) {
    const Value *V = Seen[Next];
    if (!isa<PHINode, SelectInst>(V)) {
      Objects.push_back(V);
      continue;
    }
    if (Seen.size() + derivedFrom(*V).size() > MaxMergedPointers)
      return {};
    for (const Use &Source : derivedFrom(*V))
      Seen.insert(getUnderlyingObject(Source, MaxStepsToObject));
  }
  return Objects;
}

bool passesNull(const CallSite &Site, const Argument &Param) {
  return isa<ConstantPointerNull>(Site.call().getArgOperand(Param.getArgNo()));
}

Objection againstLateStore(const Attributor &A, const CallSite &Site,
                           const Argument &Param) {
  auto &Context = A.context<OutputContext>();
  const Usage &Own =
      Context.usageAt(Position::value(&Site.callee(), Param))->usage();
  // The callee cannot access null, so this call needs no load and no store.
  if (passesNull(Site, Param) && !Own.NullIsAddress)
    return {};
  // The fields of an untyped copy keep only what promoted callers load.
  if (!Own.Untyped.empty())
    return refusal::UntypedCopy;
  // The memory may be null, read-only or raced on, so no access may be added.
  if (!Own.incoming().empty() || Own.TestsForNull)
    return refusal::MoreTraffic;

  const CallBase &Call = Site.call();
  auto Objects = objectsOf(*Call.getArgOperand(Param.getArgNo()));
  // Even in code that never runs, a GPU cannot store to constant memory.
  if (Objects.empty() || any_of(Objects, [&](const Value *Object) {
        return isa<GetElementPtrInst, AddrSpaceCastInst>(Object) ||
               numberingOf(Call.getModule()->getTargetTriple())
                   .pointsTo(Object->getType(), Space::Constant);
      }))
    return refusal::MayBeObserved;
  const Value *Object = Objects.front();

  // The callee can reach an uncaptured alloca only through the call's operands.
  bool IsUncaptured = Objects.size() == 1 && isa<AllocaInst>(Object) &&
                      !Site.Caller->facts().ReturnsTwice &&
                      !PointerMayBeCaptured(Object, /*ReturnCaptures=*/true);
  const Hazards &Pending = Own.AfterWrite;
  if ((Pending.TouchesAnything && !IsUncaptured) ||
      (Pending.MayLeave && (!IsUncaptured || isa<InvokeInst>(Call))))
    return refusal::MayBeObserved;

  OperandAliases Aliases(A, Site);
  for (const Use &Other : Call.args()) {
    unsigned Number = Other.getOperandNo();
    if (Number == Param.getArgNo() ||
        !(Pending.TouchesAnything || Pending.TouchesParameters[Number]))
      continue;
    if (Other->getType()->isPointerTy()
            ? Aliases.mayAlias(Param.getArgNo(), Number)
            : Pending.TouchesParameters[Number])
      return refusal::MayBeObserved;
  }
  return {};
}

bool isCompatible(OutputContext &Context, const CallSite &Site,
                  ArrayRef<OutputField> Fields) {
  const CallBase &Call = Site.call();
  if (!hasPlainConvention(Call))
    return false;
  SmallVector<Type *> Types;
  for (const OutputField &Field : Fields)
    if (!Field.Ty->isIntOrPtrTy())
      Types.push_back(Field.Ty);
  Function *Callee = Call.getCalledFunction();
  return Types.empty() || (passesFloatsExactly(*Callee) &&
                           passesFloatsExactly(*Call.getFunction()) &&
                           Context.targetInfoOf(*Callee).areTypesABICompatible(
                               Call.getFunction(), Callee, Types));
}

} // namespace attune

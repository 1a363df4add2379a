#include "out-argument/CallSafety.h"

#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/BasicAliasAnalysis.h"
#include "llvm/Analysis/CaptureTracking.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

static bool conflict(const PassedObject &One, const PassedObject &Other) {
  auto Clobbers = [](const PassedObject &Writer, const PassedObject &Victim) {
    return !(Writer.InCallee->MayWrite.movedBy(Writer.Offset - Victim.Offset) &
             Victim.InCallee->touched())
                .empty();
  };
  return Clobbers(One, Other) || Clobbers(Other, One);
}

Refusal againstCopyingAtCalls(ArrayRef<PassedObject> Passed,
                              std::optional<uint64_t> Size) {
  SmallDenseMap<const User *, SmallVector<const PassedObject *, 1>> ByCall;
  for (const PassedObject &Part : Passed) {
    const auto &Call = *cast<CallBase>(Part.Operand->getUser());
    // The callee may touch a field only on a path that it never takes.
    const OutputField &Last = Part.Fields.back();
    int64_t End = Part.Offset + Last.Offset +
                  Call.getDataLayout().getTypeStoreSize(Last.Ty);
    if (Size && (Part.Offset + Part.Fields.front().Offset < 0 ||
                 std::cmp_greater(End, *Size)))
      return Refusal::TooLarge;
    // A plain call takes the object along when it unwinds.
    if (isa<InvokeInst>(Call) && Part.InCallee->AfterWrite.MayLeave)
      return Refusal::MayBeObserved;
    auto &Earlier = ByCall[&Call];
    if (any_of(Earlier, [&](const PassedObject *Other) {
          return conflict(Part, *Other);
        }))
      return Refusal::MayBeObserved;
    Earlier.push_back(&Part);
  }
  return Refusal::None;
}

namespace {
/// LLVM's basic alias analysis, for the operands of one call.
class OperandAliases {
public:
  OperandAliases(const Attributor &A, const CallSite &Site)
      : A(A), Site(Site),
        Caller(const_cast<Function &>(Site.Caller->function())),
        Library(*A.context<OutputContext>().KnownNames), Assumptions(Caller),
        Basic(Caller.getDataLayout(), Caller, Library, Assumptions),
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
  TargetLibraryInfo Library;
  AssumptionCache Assumptions;
  BasicAAResult Basic;
  AAResults Results;
};
} // namespace

MemoryLocation OperandAliases::touchedThrough(unsigned Number) const {
  const Value *Pointer = Site.call().getArgOperand(Number);
  const Version &Callee = Site.callee();
  const auto *AA = A.lookup<AAConvertOutArgument>(
      Position::value(&Callee, *Callee.function().getArg(Number)));
  // Where it is passed on, the callee's body may not be the one that runs.
  if (!AA || AA->refusal() != Refusal::None || !AA->inputs().empty())
    return MemoryLocation::getBeforeOrAfter(Pointer);
  int64_t End = 0;
  for (const Shape::Part &Part : AA->shape().parts()) {
    if (Part.Offset < 0)
      return MemoryLocation::getBeforeOrAfter(Pointer);
    End = std::max<int64_t>(End, Part.Offset + Part.Size);
  }
  return MemoryLocation(Pointer, LocationSize::upperBound(End));
}

Refusal againstLateStore(const Attributor &A, const CallSite &Site,
                         const Argument &Param) {
  auto &Context = A.context<OutputContext>();
  const Usage &Own =
      A.lookup<AAConvertOutArgument>(Position::value(&Site.callee(), Param))
          ->usage();
  // The pointer may be null, read-only or shared, so it takes no extra access.
  if (!Own.incoming().empty() || Own.TestsForNull)
    return Refusal::MoreTraffic;

  const CallBase &Call = Site.call();
  const Value *Object =
      getUnderlyingObject(Call.getArgOperand(Param.getArgNo()));
  // Even in code that never runs, a GPU cannot store to constant memory.
  if (Object->getType()->getPointerAddressSpace() == numberOf(Space::Constant))
    return Refusal::MayBeObserved;

  // Only the operands of this call can reach a variable that never escapes.
  bool IsHidden = isa<AllocaInst>(Object) &&
                  !Context.returnsTwice(*Call.getFunction()) &&
                  !PointerMayBeCaptured(Object, /*ReturnCaptures=*/true);
  const Hazards &Pending = Own.AfterWrite;
  if ((Pending.TouchesAnything && !IsHidden) ||
      (Pending.MayLeave && (!IsHidden || isa<InvokeInst>(Call))))
    return Refusal::MayBeObserved;

  OperandAliases Aliases(A, Site);
  for (const Use &Other : Call.args()) {
    unsigned Number = Other.getOperandNo();
    if (Number == Param.getArgNo() ||
        !(Pending.TouchesAnything || Pending.TouchesParameters[Number]))
      continue;
    if (Other->getType()->isPointerTy()
            ? Aliases.mayAlias(Param.getArgNo(), Number)
            : Pending.TouchesParameters[Number])
      return Refusal::MayBeObserved;
  }
  return Refusal::None;
}

bool isCompatible(const OutputContext &Context, const CallSite &Site,
                  ArrayRef<OutputField> Fields) {
  const CallBase &Call = Site.call();
  if (Call.hasOperandBundlesOtherThan(
          {LLVMContext::OB_funclet, LLVMContext::OB_convergencectrl}))
    return false;
  SmallVector<Type *> Vectors;
  for (const OutputField &Field : Fields)
    if (Field.Ty->isVectorTy())
      Vectors.push_back(Field.Ty);
  Function *Callee = Call.getCalledFunction();
  return Vectors.empty() || Context.GetInfo(*Callee).areTypesABICompatible(
                                Call.getFunction(), Callee, Vectors);
}

} // namespace attune

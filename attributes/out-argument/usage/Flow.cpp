#include "out-argument/usage/AAParameterUsage.h"

#include "callgraph/FunctionFacts.h"
#include "ir/Releases.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {
namespace {

using Event = AAParameterUsage::Event;

struct WritesSoFar {
  Bytes MustWrite = Bytes::all();
  bool MayHaveWritten = false;

  bool operator==(const WritesSoFar &) const = default;
};

struct Effect {
  Bytes Read, MayWrite, MustWrite;
  SmallVector<const Event *, 1> Events;
};

class Flow {
public:
  Flow(const Argument &Param, ArrayRef<Event> Events, Usage &Result);
  void run();

private:
  void propagate(const BasicBlock &Entry);
  WritesSoFar advance(const BasicBlock &Block, bool Unwinds) const;
  void scan(const BasicBlock &Block);
  void addHazardsOf(const Instruction &I, const Effect *Own);
  void addHazardsOf(const Event &Call);
  void addTouched(const Value &Pointer, bool OnlyReads);

  const Argument &Param;
  Usage &Result;
  SmallDenseMap<const Instruction *, Effect, 8> Effects;
  SmallDenseMap<const BasicBlock *, SmallVector<const Instruction *, 2>>
      InBlock;
  SmallDenseMap<const BasicBlock *, WritesSoFar> AtStart;
};

} // namespace

Flow::Flow(const Argument &Param, ArrayRef<Event> Events, Usage &Result)
    : Param(Param), Result(Result) {
  for (const Event &Each : Events) {
    const auto *I = cast<Instruction>(Each.Address->getUser());
    Effect &Sum = Effects[I];
    if (Sum.Events.empty())
      InBlock[I->getParent()].push_back(I);
    Sum.Events.push_back(&Each);
    Sum.Read = Sum.Read | Each.Read;
    Sum.MayWrite = Sum.MayWrite | Each.Written;
    Sum.MustWrite = Sum.MustWrite | Each.Written;
    if (Each.Callee) {
      const Usage &Inner = Each.Callee->usage();
      Sum.Read = Sum.Read | Inner.MayRead.movedBy(Each.Offset);
      Result.IsExact &=
          Inner.IsExact && Each.Callee->position().version()->isExact();
      if (Each.IsByValue)
        continue;
      Sum.MayWrite = Sum.MayWrite | Inner.MayWrite.movedBy(Each.Offset);
      Sum.MustWrite = Sum.MustWrite | Inner.MustWrite.movedBy(Each.Offset);
      Result.Untyped = Result.Untyped | Inner.Untyped.movedBy(Each.Offset);
      Result.TestsForNull |= Inner.TestsForNull;
      Result.NullIsAddress |=
          Inner.NullIsAddress || (Inner.TestsForNull && Each.Offset != 0);
    }
    Result.MayWrite = Result.MayWrite | Sum.MayWrite;
  }
}

/// The state at the end of \p Block, or on its unwind edge if \p Unwinds.
WritesSoFar Flow::advance(const BasicBlock &Block, bool Unwinds) const {
  WritesSoFar State = AtStart.lookup(&Block);
  auto Found = InBlock.find(&Block);
  if (Found == InBlock.end())
    return State;
  for (const Instruction *I : Found->second) {
    const Effect &Own = Effects.at(I);
    State.MayHaveWritten |= !Own.MayWrite.empty();
    if (!Unwinds || !isa<InvokeInst>(I))
      State.MustWrite = State.MustWrite | Own.MustWrite;
  }
  return State;
}

/// Solves `AtStart`. Unreachable blocks get no entry.
void Flow::propagate(const BasicBlock &Entry) {
  AtStart[&Entry].MustWrite = Bytes();
  SmallSetVector<const BasicBlock *, 8> Work;
  Work.insert(&Entry);
  while (!Work.empty()) {
    const BasicBlock &Block = *Work.pop_back_val();
    WritesSoFar AtEnd = advance(Block, /*Unwinds=*/false);
    for (const BasicBlock *To : successors(&Block)) {
      WritesSoFar Arriving =
          To->isEHPad() ? advance(Block, /*Unwinds=*/true) : AtEnd;
      auto [Known, IsNew] = AtStart.try_emplace(To);
      WritesSoFar Merged{Known->second.MustWrite & Arriving.MustWrite,
                         Known->second.MayHaveWritten ||
                             Arriving.MayHaveWritten};
      if (std::exchange(Known->second, Merged) != Merged || IsNew)
        Work.insert(To);
    }
  }
}

void Flow::addTouched(const Value &Pointer, bool OnlyReads) {
  const Value *Object = getUnderlyingObject(&Pointer);
  const auto *Variable = dyn_cast<GlobalVariable>(Object);
  if (const auto *Other = dyn_cast<Argument>(Object)) {
    if (Other != &Param && !Other->hasByValAttr())
      Result.AfterWrite.TouchesParameters.set(Other->getArgNo());
  } else if (!isa<AllocaInst>(Object) &&
             !(OnlyReads && Variable && Variable->isConstant())) {
    Result.AfterWrite.TouchesAnything = true;
  }
}

/// Whether \p I reaches memory only by its operands, and does not synchronize.
static bool touchesOnlyOperands(const Instruction &I) {
  if (I.isAtomic() || I.isVolatile())
    return false;
  const auto *Call = dyn_cast<CallBase>(&I);
  if (!Call)
    return isa<LoadInst, StoreInst>(I);
  return Call->onlyAccessesArgMemory() &&
         (isa<MemIntrinsic>(I) || Call->hasFnAttr(Attribute::NoSync));
}

/// \p I may run after a write. \p Own is its effect on the parameter, if any.
void Flow::addHazardsOf(const Instruction &I, const Effect *Own) {
  Hazards &Found = Result.AfterWrite;
  Found.MayLeave |= I.mayThrow() || !I.willReturn();
  const auto *Call = dyn_cast<CallBase>(&I);
  if (Call)
    for (const Use &Operand : Call->args())
      if (isByValOperand(Operand))
        addTouched(*Operand, /*OnlyReads=*/true);
  if (!I.mayReadOrWriteMemory() || marksVariable(I) ||
      isa<AssumeInst, NoAliasScopeDeclInst>(I))
    return;
  if (!touchesOnlyOperands(I)) {
    Found.TouchesAnything = true;
  } else if (Call) {
    for (const Use &Operand : Call->args())
      if (Operand->getType()->isPtrOrPtrVectorTy())
        addTouched(*Operand, Call->onlyReadsMemory(Operand.getOperandNo()));
  } else if (!Own) {
    addTouched(*getLoadStorePointerOperand(&I), isa<LoadInst>(I));
  }
}

void Flow::addHazardsOf(const Event &Call) {
  const Hazards &Inner = Call.Callee->usage().AfterWrite;
  Result.AfterWrite.MayLeave |= Inner.MayLeave;
  Result.AfterWrite.TouchesAnything |= Inner.TouchesAnything;
  for (unsigned Number : Inner.TouchesParameters.set_bits())
    addTouched(*Call.Address->getUser()->getOperand(Number),
               /*OnlyReads=*/false);
}

void Flow::scan(const BasicBlock &Block) {
  WritesSoFar State = AtStart.lookup(&Block);
  if (State.MayHaveWritten || InBlock.contains(&Block)) {
    for (const Instruction &I : Block) {
      auto Found = Effects.find(&I);
      const Effect *Own = Found == Effects.end() ? nullptr : &Found->second;
      if (State.MayHaveWritten)
        addHazardsOf(I, Own);
      if (!Own)
        continue;
      for (const Event *Each : Own->Events)
        if (Each->Callee && !Each->IsByValue)
          addHazardsOf(*Each);
      Result.MayRead = Result.MayRead | (Own->Read - State.MustWrite);
      State.MustWrite = State.MustWrite | Own->MustWrite;
      State.MayHaveWritten |= !Own->MayWrite.empty();
    }
  }
  if (isa<ReturnInst>(Block.getTerminator()))
    Result.MustWrite = Result.MustWrite & State.MustWrite;
}

void Flow::run() {
  const Function &F = *Param.getParent();
  Result.AfterWrite.TouchesParameters.resize(F.arg_size());
  propagate(F.getEntryBlock());
  for (const BasicBlock &Block : F)
    if (AtStart.contains(&Block))
      scan(Block);
}

Usage usageOf(const Argument &Param, ArrayRef<Event> Events,
              const Usage &Known) {
  Usage Result;
  Result.Untyped = Known.Untyped;
  Result.TestsForNull = Known.TestsForNull;
  Result.NullIsAddress = Known.NullIsAddress;
  Flow(Param, Events, Result).run();
  return Result;
}

} // namespace attune

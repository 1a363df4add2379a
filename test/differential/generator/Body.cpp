#include "generator/Writer.h"

#include "ir/Releases.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune::fuzz {
namespace {

constexpr unsigned DeepestNesting = 4;
constexpr unsigned DeepestRecursion = 2;

} // namespace

Writer::Writer(Program &P, Function &F, Life Own)
    : P(P), Uses(P.Uses), Rng(P.Rng), F(F), Own(Own),
      Side(F.hasFnAttribute(OutsideAttribute) ? Author::OutsideCode
                                              : Author::Module),
      B(BasicBlock::Create(F.getContext(), "entry", &F)), Sum(B.getInt32(0)) {}

bool Writer::afford() {
  if (Budget == 0 || Nesting >= DeepestNesting)
    return false;
  --Budget;
  return true;
}

void Writer::writeRoutine(const Signature &Takes) {
  Result = Takes.Result;
  Budget = Rng.between(2, 7);
  Argument *Next = F.arg_begin() + (Result.Holds == Slot::InMemory ? 1 : 0);
  Argument *Trailing = Next + Takes.Parameters.size();
  Numbers = {{Trailing, true}, {Trailing + 1, false}};
  if (Uses.Recursion)
    DepthLeft = Trailing + 2;
  for (const Slot &Parameter : Takes.Parameters)
    receive(*Next++, Parameter);
  for (const Pointer &Parameter : SmallVector<Pointer>(Pointers))
    if (Parameter.Is.Pointee && Parameter.Is.Writable && Rng.percent(60))
      use(Parameter.V, Parameter.Is);
  if (Copied && Rng.percent(50))
    onlyIf(condition(), [&] { callStatement(); });
  statements();
  leave();
}

void Writer::receive(Argument &Parameter, const Slot &Declared) {
  const Kind &Is = Declared.Target;
  if (Declared.Holds == Slot::ByValue)
    Copied = Is.Pointee;
  if (Declared.Holds == Slot::Aggregate)
    useAggregate(&Parameter, *Is.Pointee, Is.Lasts);
  else
    remember(castTo(Space::Generic, &Parameter),
             Declared.Holds == Slot::ByValue ? ownRecord(*Is.Pointee) : Is);
}

void Writer::writeKernel(const Signature &Takes) {
  Argument *Trailing = F.arg_begin() + Takes.Parameters.size();
  Numbers = {{Trailing, true}, {Trailing + 1, true}};
  if (Uses.Lanes > 1)
    Numbers.push_back(
        {B.CreateAdd(Trailing, B.CreateMul(lane(), Trailing + 1)), false});
  DepthLeft = B.getInt32(DeepestRecursion);

  Prologue = B.GetInsertBlock();
  B.SetInsertPoint(BasicBlock::Create(F.getContext(), "body", &F));
  UnconditionalBranch::Create(B.GetInsertBlock(), Prologue);

  Budget = Rng.between(4, 10);
  for (const auto [Parameter, Declared] : zip(F.args(), Takes.Parameters))
    receiveFromHost(Parameter, Declared);
  if (Uses.Messages && Uses.Lanes > 1)
    exchangeMessage();
  // A second kernel gives the first one's functions another caller.
  for (const Routine *Older : to_vector(make_pointer_range(P.Routines)))
    if (canCall(*Older, Life::Frame))
      callAndUse(*Older);
  callStatement();
  statements();
  leave();
}

void Writer::receiveFromHost(Argument &Parameter, const Slot &Declared) {
  const Kind &Is = Declared.Target;
  if (Declared.Holds == Slot::Aggregate) {
    useAggregate(&Parameter, *Is.Pointee, Life::Lane);
    return;
  }
  Value *V = &Parameter;
  // As HIP passes its arguments.
  if (Is.Typed == Space::Global && Uses.Integers && Rng.percent(50))
    V = B.CreateIntToPtr(B.CreatePtrToInt(V, B.getInt64Ty()), B.getPtrTy());
  V = castTo(Space::Generic, V);
  if (Declared.Holds == Slot::Pointer && Is.Writable && Uses.Lanes > 1) {
    Type *Element = ArrayType::get(B.getInt32Ty(), BufferWords);
    V = B.CreateInBoundsGEP(Is.Pointee ? Is.Pointee->Type : Element, V, lane());
  }
  remember(V, Is);
}

/// The first lane publishes a shared pointer in global memory. The others load
/// it in code that comes before the store.
void Writer::exchangeMessage() {
  auto Outside = [&](StringRef Name, Space Home, Type *T) {
    return &P.Memory.addOutside(Name, Home, *Constant::getNullValue(T));
  };
  Value *Ready = Outside("ready", Space::Global, B.getInt32Ty());
  Value *Mailbox = Outside("mailbox", Space::Global, B.getPtrTy());
  auto *Letter = new GlobalVariable(
      P.M, B.getInt32Ty(), false, GlobalValue::ExternalLinkage,
      UndefValue::get(B.getInt32Ty()), "letter", nullptr,
      GlobalValue::NotThreadLocal, numberOf(Space::Shared));

  LoadInst *Seen = B.CreateLoad(B.getInt32Ty(), Ready);
  Seen->setAtomic(AtomicOrdering::Acquire);
  onlyIf(B.CreateIsNotNull(Seen), [&] {
    read(B.CreateLoad(B.getPtrTy(), Mailbox), {.Spaces = Space::Shared});
  });
  onlyIf(B.CreateIsNull(lane()), [&] {
    B.CreateStore(number(), Letter);
    B.CreateStore(castTo(Space::Generic, Letter), Mailbox);
    B.CreateStore(B.getInt32(1), Ready)->setAtomic(AtomicOrdering::Release);
  });
}

bool Writer::extendPrologue() {
  const size_t Before = VariablesSeen;
  // With no budget and nothing in scope, it reads no memory and makes no block.
  Budget = 0;
  Pointers.clear();
  Numbers.truncate(2);
  Sum = B.getInt32(0);
  B.SetInsertPoint(Prologue->getTerminator());
  while (VariablesSeen != P.Memory.all().size())
    if (const Variable &V = P.Memory.all()[VariablesSeen++]; V.startsEmpty())
      fill(addressOf(V), V.Holds, Life::Lane);
  return VariablesSeen != Before;
}

void Writer::statements() {
  const SmallVector<Pointer> Parameters = Pointers;
  // Keep some of the budget for the result.
  while (Budget > 1)
    statement();
  // Only a later read shows that a write went unnoticed.
  const unsigned Kept = std::exchange(Budget, 0);
  for (const Pointer &Parameter : Parameters)
    if (Rng.percent(80))
      use(Parameter.V, Parameter.Is);
  for (size_t Index = Parameters.size(); Index < Pointers.size(); ++Index)
    if (const Pointer Local = Pointers[Index];
        Local.Is.Writable && Rng.percent(Local.Is.Pointee ? 50 : 15))
      use(Local.V, Local.Is);
  Budget = Kept;
}

void Writer::statement() {
  const bool Nests = afford();
  auto Nested = [&] { statement(); };
  Rng.choose({{6,
               [&] {
                 const Kind Wanted = P.Kinds.anyKind();
                 Value *V = obtain(Wanted);
                 use(V, remember(V, Wanted));
               }},
              {when(!Pointers.empty(), 8),
               [&] {
                 const Pointer Known = Rng.pick(Pointers);
                 use(Known.V, Known.Is);
               }},
              {when(Nests, 5), [&] { callStatement(); }},
              {when(Nests, 1), [&] { onlyIf(condition(), Nested); }},
              {when(Nests && Trips == 1, 1),
               [&] {
                 loop(nullptr, [&](Value *) {
                   statement();
                   statement();
                   return nullptr;
                 });
               }},
              {when(Nests && Own != Life::Lane && Nesting == 0, 1),
               [&] { returnEarly(); }},
              {when(Uses.Arithmetic, 5), [&] { arithmetic(); }}});
}

void Writer::leave() {
  const Kind &Wanted = Result.Target;
  Value *Returned = nullptr;
  if (Result.Holds == Slot::Pointer)
    Returned = castTo(Wanted.Typed, obtain(Wanted));
  else if (Result.Holds == Slot::Aggregate)
    Returned = obtainAggregate(*Wanted.Pointee, Wanted.Lasts);
  else if (Result.Holds == Slot::InMemory)
    fill(castTo(Space::Generic, F.getArg(0)), Wanted.Pointee, Wanted.Lasts);

  if (Result.Holds == Slot::Number) {
    Returned = Sum;
  } else if (!isa<Constant>(Sum)) {
    Value *Total = wordAt(&P.Sums, lane());
    observe(tag(B.CreateLoad(B.getInt32Ty(), Total)));
    tag(B.CreateStore(Sum, Total));
  }
  for (AllocaInst *Local : Marked)
    B.CreateLifetimeEnd(Local);
  B.Insert(ReturnInst::Create(F.getContext(), Returned));
}

} // namespace attune::fuzz

#include "generator/Declarations.h"
#include "generator/OpenMP.h"
#include "generator/Writer.h"

#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

namespace attune::fuzz {
namespace {

constexpr unsigned MostCallsOfAFunction = 40;

/// What a caller must pass for \p Parameter, if the result must last \p Limit.
Kind operandKind(const Slot &Parameter, Life Limit) {
  const Kind &K = Parameter.Target;
  if (Parameter.Holds == Slot::ByValue)
    return K.lasting(Life::Frame);
  return K.lasting(K.Lasts == Life::Lane ? Life::Lane : Limit);
}

bool gives(const Slot &Result, const Slot &Wanted) {
  if (Wanted.Holds == Slot::Pointer)
    return Result.Holds == Slot::Pointer &&
           Result.Target.lasting(Life::Lane).fits(Wanted.Target);
  return (Result.Holds == Slot::Aggregate || Result.Holds == Slot::InMemory) &&
         Result.Target.Pointee == Wanted.Target.Pointee;
}

bool suitsBroker(const Signature &Takes) {
  return Takes.Result.Holds == Slot::Nothing && !Takes.InReg &&
         none_of(Takes.Parameters,
                 [](const Slot &S) { return S.Holds == Slot::ByValue; });
}

} // namespace

bool Writer::canPass(const Signature &Takes, Life Limit) const {
  return all_of(Takes.Parameters, [&](const Slot &Parameter) {
    const Kind K = operandKind(Parameter, Limit);
    return Parameter.Holds == Slot::Aggregate ? canFill(*K.Pointee, K.Lasts)
                                              : canObtain(K);
  });
}

bool Writer::canCall(const Routine &Callee, Life Limit) const {
  if (Side == Author::OutsideCode && Callee.Code->isDiscardableIfUnused())
    return false;
  if (!Callee.Finished && (!Uses.Recursion || Recurses || Trips > 1))
    return false;
  return Cost + Trips * Callee.Cost <= MostCallsOfAFunction &&
         canPass(Callee.Takes, Limit);
}

Slot Writer::anyParameter() {
  Kind K = !Pointers.empty() && Rng.percent(50)
               ? P.Kinds.widened(Rng.pick(Pointers).Is)
               : P.Kinds.anyKind();
  K = P.Kinds.declared(K).lasting(Rng.oneOf({Life::Lane, Life::Caller}));
  if (Copied && Rng.percent(60))
    K = ownRecord(*Copied);
  else if (!K.Pointee || !Uses.Aggregates || Rng.percent(55))
    return {Slot::Pointer, K};
  else if (Rng.percent(40))
    return {Slot::Aggregate, K};
  K.OwnFrame = false;
  K = K.pointingTo(K.Pointee);
  if (!Uses.isNVPTX()) {
    K.Spaces = Space::Private;
    K.Typed = Space::Private;
  }
  return {Slot::ByValue, K};
}

Signature Writer::signatureFor(const Slot &Wanted) {
  const Life Limit = Wanted.Target.Lasts;
  const Life Lasts = std::min(Limit, Life::Caller);
  Signature Takes = {
      .Result = {Wanted.Holds, P.Kinds.declared(Wanted.Target).lasting(Lasts)},
      .Parameters = {},
      .InReg = Uses.Arithmetic && Uses.isAMDGPU() && Rng.percent(50)};
  // Only the caller can give it private memory to return.
  auto Supply = [&](const Kind &K, unsigned Chance) {
    if (K.Spaces == Space::Private || Rng.percent(Chance))
      Takes.Parameters.push_back(
          {Slot::Pointer, P.Kinds.declared(K).lasting(Lasts)});
  };
  if (Wanted.Holds == Slot::Pointer) {
    Supply(Wanted.Target, 75);
  } else if (Wanted.Target.Pointee) {
    for (const Kind &K : Wanted.Target.Pointee->Pointers)
      Supply(K, 40);
    Takes.Result.Holds = Rng.oneOf({Slot::Aggregate, Slot::InMemory});
  }
  for (unsigned Count = Rng.between(Takes.Parameters.empty(), 2); Count != 0;
       --Count) {
    Takes.Parameters.push_back(anyParameter());
    if (!canPass(Takes, Limit))
      Takes.Parameters.pop_back();
  }
  return Takes;
}

const Routine &Writer::addRoutine(const Signature &Takes) {
  Function &Code = declareRoutine(P, Takes, Side);
  Routine &New = P.Routines.emplace_back(Routine{&Code, Takes});
  auto Write = [&](Function &Body) {
    Writer Callee(P, Body, Life::Frame);
    Callee.writeRoutine(Takes);
    New.Cost = std::max(New.Cost, Callee.cost());
  };
  Write(Code);
  if (Code.isInterposable() && Rng.percent(70))
    Write(declareReplacement(Code));
  New.Finished = true;
  return New;
}

const Routine *Writer::routineFor(const Slot &Wanted) {
  const bool AnyResult =
      Wanted.Holds == Slot::Nothing || Wanted.Holds == Slot::Number;
  SmallVector<const Routine *> Found;
  for (const Routine &R : P.Routines)
    if ((AnyResult || gives(R.Takes.Result, Wanted)) &&
        canCall(R, Wanted.Target.Lasts))
      Found.push_back(&R);
  if (P.Routines.size() < Uses.Routines && (Found.empty() || Rng.percent(50)))
    return &addRoutine(signatureFor(Wanted));
  return Found.empty() ? nullptr : Rng.pick(Found);
}

Value *Writer::operandFor(const Slot &Parameter, Life Limit) {
  const Kind K = operandKind(Parameter, Limit);
  if (Parameter.Holds == Slot::Aggregate)
    return obtainAggregate(*K.Pointee, K.Lasts);
  // A record of its own gives each call other pointers inside.
  const bool Fresh = K.Pointee && K.Spaces.has(Space::Private) &&
                     Own <= K.Lasts && Nesting < 2 && Rng.percent(50);
  return castTo(K.Typed, Fresh ? root(K.within(Space::Private)) : obtain(K));
}

/// Returns a generic pointer, or a record as a value.
Value *Writer::call(const Routine &Callee, Life Limit) {
  const Signature &Takes = Callee.Takes;
  Cost += Trips * Callee.Cost;
  SmallVector<Value *> Operands;
  Value *ReturnSlot = nullptr;
  if (Takes.Result.Holds == Slot::InMemory) {
    ReturnSlot = allocate(Takes.Result.Target.Pointee->Type);
    Operands.push_back(
        B.CreateAddrSpaceCast(ReturnSlot, Callee.Code->getArg(0)->getType()));
  }
  for (const Slot &Parameter : Takes.Parameters)
    Operands.push_back(operandFor(Parameter, Limit));
  Operands.push_back(uniformNumber());
  if (Takes.InReg)
    Operands.back() = B.CreateUnaryIntrinsic(Intrinsic::amdgcn_readfirstlane,
                                             Operands.back());
  Operands.push_back(number());
  if (Uses.Recursion)
    Operands.push_back(Callee.Finished ? DepthLeft
                                       : B.CreateSub(DepthLeft, B.getInt32(1)));

  if (Uses.Callbacks && suitsBroker(Takes) && Rng.percent(60)) {
    callThroughBroker(Callee, std::move(Operands));
    return nullptr;
  }
  Value *Target = Callee.Code;
  if (Uses.IndirectCalls && P.Routines.size() <= Uses.Routines &&
      Rng.percent(50)) {
    const Routine &Other = addRoutine(Takes);
    Cost += Trips * Other.Cost;
    Target = B.CreateSelect(condition(), Target, Other.Code);
  }
  CallInst *Call =
      B.CreateCall(Callee.Code->getFunctionType(), Target, Operands);
  Call->setAttributes(
      Callee.Code->getAttributes().removeFnAttributes(F.getContext()));
  if (Uses.Arithmetic)
    Call->setConvergent();
  if (ReturnSlot)
    return B.CreateLoad(Takes.Result.Target.Pointee->Type, ReturnSlot);
  return Call->getType()->isPointerTy() ? castTo(Space::Generic, Call) : Call;
}

void Writer::callThroughBroker(const Routine &Callee,
                               SmallVector<Value *> Operands) {
  auto IsCapturable = [&](const Value *V) {
    return V->getType() == B.getPtrTy() || V->getType()->isIntegerTy();
  };
  if (Uses.Lanes == 1 && Side == Author::Module &&
      Operands.size() <= MostCaptures && all_of(Operands, IsCapturable) &&
      Rng.percent(50)) {
    Value *Captures = allocate(ArrayType::get(B.getPtrTy(), Operands.size()));
    callInParallelRegion(B, *Callee.Code, Operands, Captures, condition());
    return;
  }
  const bool Swaps =
      Operands[0]->getType() == Operands[1]->getType() && Rng.percent(50);
  if (Swaps)
    std::swap(Operands[0], Operands[1]);
  Operands.insert(Operands.begin(), Callee.Code);
  B.CreateCall(&defineBroker(P, *Callee.Code, Swaps), Operands);
}

/// Every cycle of calls has one to an unfinished function, which is made only
/// while depth is left.
Value *Writer::callOrStop(const Routine &Callee, Life Limit,
                          Expression Otherwise) {
  if (Callee.Finished)
    return call(Callee, Limit);
  Recurses = true;
  return branch(
      B.CreateIsNotNull(DepthLeft), [&] { return call(Callee, Limit); },
      Otherwise);
}

Value *Writer::throughCall(const Kind &Wanted) {
  const Routine *Callee = routineFor({Slot::Pointer, Wanted});
  if (!Callee)
    return nullptr;
  return callOrStop(*Callee, Wanted.Lasts, [&] { return obtain(Wanted); });
}

Value *Writer::aggregateThroughCall(const Shape &Of, Life Lasts) {
  auto Build = [&] { return buildAggregate(Of, Lasts); };
  const Routine *Callee =
      routineFor({Slot::Aggregate, ownRecord(Of).lasting(Lasts)});
  return Callee ? callOrStop(*Callee, Lasts, Build) : Build();
}

void Writer::callStatement() {
  const Routine *Callee =
      routineFor({Uses.Callbacks ? Slot::Nothing
                                 : Rng.oneOf({Slot::Nothing, Slot::Number})});
  if (!Callee)
    return;
  if (!Callee->Finished) {
    Recurses = true;
    onlyIf(B.CreateIsNotNull(DepthLeft), [&] { callAndUse(*Callee); });
    return;
  }
  // Callers that disagree.
  for (unsigned Count = Rng.oneOf({1, 1, 2, 2, 3}); Count != 0; --Count)
    callAndUse(*Callee);
}

void Writer::callAndUse(const Routine &Callee) {
  const Slot &Given = Callee.Takes.Result;
  const size_t Older = Pointers.size();
  Value *V = call(Callee, Life::Frame);
  // See what it did to the records that were made for it.
  const unsigned Kept = std::exchange(Budget, 0);
  for (const Pointer &New : to_vector(drop_begin(Pointers, Older)))
    if (New.Is.Pointee && Rng.percent(70))
      use(New.V, New.Is);
  Budget = Kept;
  const Life Lasts = operandKind(Given, Life::Frame).Lasts;
  if (Given.Holds == Slot::Number)
    observe(V);
  else if (Given.Holds == Slot::Pointer)
    use(V, remember(V, Given.Target.lasting(Lasts)));
  else if (Given.Holds != Slot::Nothing)
    useAggregate(V, *Given.Target.Pointee, Lasts);
}

} // namespace attune::fuzz

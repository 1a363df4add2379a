#include "generator/wave/Wave.h"
#include "generator/wave/WaveWriter.h"

#include "llvm/IR/Dominators.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;

namespace attune::fuzz {
namespace {

constexpr unsigned MostCallsOfAFunction = 24;
constexpr unsigned DeepestNesting = 3;

Function &declare(Program &P, StringRef Name, Type *Result,
                  ArrayRef<Type *> Parameters) {
  Function &F = *Function::Create(FunctionType::get(Result, Parameters, false),
                                  GlobalValue::InternalLinkage, Name, P.M);
  F.setDoesNotThrow();
  if (P.Rng.percent(90))
    F.addFnAttr(Attribute::NoInline);
  if (P.Rng.percent(20))
    F.setConvergent();
  return F;
}

WaveRoutine declareRoutine(WaveTree &T) {
  Random &Rng = T.P.Rng;
  SmallVector<Type *> Parameters;
  SmallVector<Spread> Takes;
  // Many do not fit in the scalar registers.
  const bool Many = Rng.percent(12);
  for (unsigned Count = Many ? Rng.between(12, 18) : Rng.between(1, 4);
       Count != 0; --Count) {
    Parameters.push_back(Rng.pick(T.Types));
    Takes.push_back(Rng.percent(Many ? 90 : 70) ? Spread::Uniform
                                                : Spread::Divergent);
  }
  Parameters.push_back(Type::getInt1Ty(T.P.M.getContext()));
  Function &F = declare(T.P, "wave", Rng.pick(T.Types), Parameters);
  if (Rng.percent(15))
    F.setLinkage(
        Rng.oneOf({GlobalValue::ExternalLinkage, GlobalValue::WeakAnyLinkage,
                   GlobalValue::LinkOnceODRLinkage}));
  const bool Pure = Rng.percent(30);
  return {&F, Takes,
          Rng.percent(Pure ? 25 : 75) ? Spread::Uniform : Spread::Divergent,
          Pure};
}

SmallVector<Type *> drawTypes(Program &P) {
  IRBuilder<> B(P.M.getContext());
  Type *Global = B.getPtrTy(numberOf(Space::Global));
  auto Vector = [](Type *Element, unsigned Count) -> Type * {
    return FixedVectorType::get(Element, Count);
  };
  Type *const Others[] = {B.getInt1Ty(),
                          B.getInt8Ty(),
                          B.getInt16Ty(),
                          B.getIntNTy(24),
                          B.getIntNTy(48),
                          B.getInt64Ty(),
                          B.getInt64Ty(),
                          B.getInt128Ty(),
                          B.getFloatTy(),
                          B.getDoubleTy(),
                          B.getPtrTy(),
                          Global,
                          Global,
                          B.getPtrTy(numberOf(Space::Shared)),
                          B.getPtrTy(numberOf(Space::Constant)),
                          Vector(B.getInt8Ty(), 4),
                          Vector(B.getInt16Ty(), 2),
                          Vector(B.getInt16Ty(), 3),
                          Vector(B.getInt16Ty(), 4),
                          Vector(B.getInt32Ty(), 2),
                          Vector(B.getInt32Ty(), 3),
                          Vector(B.getInt64Ty(), 2),
                          Vector(B.getFloatTy(), 4),
                          Vector(Global, 2),
                          StructType::get(B.getInt32Ty(), B.getInt64Ty())};
  SmallVector<Type *> Types(2, B.getInt32Ty());
  while (Types.size() != 6)
    Types.push_back(P.Rng.pick(Others));
  return Types;
}

} // namespace

WaveWriter::WaveWriter(WaveTree &T, Function &F, bool Pure)
    : T(T), Rng(T.P.Rng), F(F), Pure(Pure),
      B(BasicBlock::Create(F.getContext(), "entry", &F)),
      Sum(B.CreateAlloca(B.getInt32Ty())) {
  B.CreateStore(B.getInt32(1), Sum);
}

void WaveWriter::writeKernel() {
  for (Argument &Parameter : F.args())
    Values.push_back({&Parameter, Spread::Uniform});
  MayRecurse = Rng.percent(50) ? B.getTrue() : condition(anySpread());
  Budget = Rng.between(2, 4);
  // Only here is a uniform value sure to be taken for one.
  for (unsigned Count = 0; Count != 3; ++Count) {
    chain();
    chain();
    address();
  }
  statements(1, 2);
  for (const WaveRoutine &Callee : reverse(T.Routines))
    if (&Callee == &T.Routines.back() || Callee.Code->use_empty() ||
        Rng.percent(40))
      challenge(call(Callee, MayRecurse), Callee.Gives);
  statements(1, 2);
  leave();
  finish();
}

void WaveWriter::writeRoutine(WaveRoutine &Self) {
  Gives = Self.Gives;
  for (const auto [Parameter, Is] : zip(F.args(), Self.Takes)) {
    Values.push_back({&Parameter, Is});
    if (Rng.percent(85))
      observe(Rng.percent(60) ? digest(&Parameter) : &Parameter);
  }
  MayRecurse = F.getArg(F.arg_size() - 1);
  Budget = Rng.between(1, 4);
  statements(1, 3);
  leave();
  finish();
  Self.Cost = Cost;
}

void WaveWriter::statements(unsigned Least, unsigned Most) {
  for (unsigned Count = Rng.between(Least, Most); Count != 0; --Count)
    statement();
}

void WaveWriter::statement() {
  const bool Nests = Budget != 0 && Nesting < DeepestNesting;
  const bool IsKernel = F.getReturnType()->isVoidTy();
  Rng.choose(
      {{8, [&] { chain(); }},
       {1, [&] { floatChain(); }},
       {7, [&] { address(); }},
       {5, [&] { callStatement(); }},
       {when(Nests, 16), [&] { nest([&] { statements(0, 2); }); }},
       {when(Nests, 2), [&] { partlyUndefined(); }},
       {when(Nests, 2), [&] { underEquality(); }},
       {when(!Joins.empty(), 8), [&] { jumpOut(); }},
       {when(!IsKernel, 4), [&] { returnEarly(); }},
       {when(!IsKernel && !Recurses && Trips == 1, 4), [&] { recurse(); }}});
}

void WaveWriter::leave() {
  Type *Result = F.getReturnType();
  Value *Returned = nullptr;
  if (!Result->isVoidTy())
    Returned = Pure && Gives == Spread::Divergent
                   ? fromWord(B.CreateLoad(B.getInt32Ty(), Sum), Result)
                   : value(Result, Gives);
  if (!Pure) {
    Value *Total = B.CreateInBoundsGEP(B.getInt32Ty(), &T.Sums, lane());
    observe(B.CreateLoad(B.getInt32Ty(), Total));
    B.CreateStore(B.CreateLoad(B.getInt32Ty(), Sum), Total);
  }
  B.Insert(ReturnInst::Create(F.getContext(), Returned));
}

void WaveWriter::finish() {
  DominatorTree Dominators(F);
  PromoteMemToReg(Sum, Dominators);
}

bool WaveWriter::canCall(const WaveRoutine &Callee) const {
  return Callee.Cost != 0 && (Callee.Pure || !Pure) &&
         Cost + 2 * Trips * Callee.Cost <= MostCallsOfAFunction;
}

Value *WaveWriter::call(const WaveRoutine &Callee, Value *MayRecurse) {
  Cost += Trips * Callee.Cost;
  SmallVector<Value *> Operands;
  for (const auto [Parameter, Is] : zip(Callee.Code->args(), Callee.Takes))
    // Callers that disagree.
    Operands.push_back(
        value(Parameter.getType(), Rng.percent(15) ? anySpread() : Is));
  Operands.push_back(MayRecurse);
  return B.CreateCall(Callee.Code, Operands);
}

void WaveWriter::callStatement() {
  const WaveRoutine &Callee = T.Routines[Rng.below(T.Routines.size())];
  if (!canCall(Callee))
    return;
  auto Call = [&] { observe(call(Callee, MayRecurse)); };
  // LLVM likes to merge such calls, and pass them a phi.
  if (Rng.percent(30))
    branch(condition(Spread::Divergent), Call, Call);
  else
    challenge(call(Callee, MayRecurse), Callee.Gives);
}

/// Every cycle of calls has one to a function that is not yet written.
void WaveWriter::recurse() {
  const WaveRoutine &Callee = T.Routines[Rng.below(T.Routines.size())];
  if (Callee.Cost != 0 || (Pure && !Callee.Pure))
    return;
  Recurses = true;
  branch(MayRecurse,
         [&] { challenge(call(Callee, B.getFalse()), Callee.Gives); });
}

Value *WaveWriter::probe(Value *V, Value *Valid) {
  SmallVector<Value *> Operands = {V};
  SmallVector<Type *> Parameters = {V->getType()};
  if (Valid) {
    Operands.push_back(Valid);
    Parameters.push_back(Valid->getType());
  }
  Function &Code = declare(T.P, "probe", B.getInt32Ty(), Parameters);
  WaveWriter Inner(T, Code, /*Pure=*/true);
  auto Look = [&] { Inner.observe(Inner.digest(Code.getArg(0))); };
  if (Valid)
    Inner.branch(Code.getArg(1), Look);
  else
    Look();
  Inner.leave();
  Inner.finish();
  return B.CreateCall(&Code, Operands);
}

void WaveWriter::challenge(Value *V, Spread Is) {
  Values.push_back({V, Is});
  if (T.ProbesLeft != 0 && Rng.percent(Is == Spread::Seeming ? 70 : 30)) {
    --T.ProbesLeft;
    V = probe(V);
  }
  observe(V);
}

void writeWaveKernel(Program &P, Function &Kernel) {
  LLVMContext &Context = P.M.getContext();
  SmallVector<uint32_t> Words(ArenaBytes / 4);
  for (uint32_t &Word : Words)
    Word = P.Rng.word();
  Constant &Table = *ConstantDataArray::get(Context, Words);
  Type *Sums = ArrayType::get(Type::getInt32Ty(Context), WaveLanes);
  WaveTree T = {P,
                P.Memory.addOutside("wave.sums", Space::Global,
                                    *Constant::getNullValue(Sums)),
                P.Memory.addOutside("wave.global", Space::Global, Table),
                P.Memory.addOutside("wave.constant", Space::Constant, Table),
                *new GlobalVariable(
                    P.M, Table.getType(), false, GlobalValue::InternalLinkage,
                    UndefValue::get(Table.getType()), "wave.shared", nullptr,
                    GlobalValue::NotThreadLocal, numberOf(Space::Shared))};
  // The program looks at the bits of its pointers.
  T.Shared.setAlignment(Align(16));
  T.Types = drawTypes(P);
  for (unsigned Count = P.Rng.between(1, 3); Count != 0; --Count)
    T.Routines.push_back(declareRoutine(T));
  for (WaveRoutine &Routine : T.Routines) {
    T.ProbesLeft = 2;
    WaveWriter(T, *Routine.Code, Routine.Pure).writeRoutine(Routine);
  }
  T.ProbesLeft = 3;
  WaveWriter(T, Kernel, /*Pure=*/false).writeKernel();
}

} // namespace attune::fuzz

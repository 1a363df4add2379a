#include "generator/Outputs.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune::fuzz {
namespace {

/// A parameter reaches half a variable, so two of them may overlap or not.
constexpr unsigned VariableWords = 4;
constexpr unsigned ParameterWords = 2;

struct Callee {
  Function *Code;
  /// Its last pointer may be null.
  bool TakesNull;
};

/// What the functions of one call tree share.
struct Tree {
  Program &P;
  GlobalVariable &Visible;
  GlobalVariable &Table;
  SmallVector<Callee> Callees = {};
};

/// Writes one function. All memory is initialized, so any access is defined.
class OutputWriter {
public:
  OutputWriter(Tree &T, Function &F)
      : T(T), Rng(T.P.Rng), F(F),
        B(BasicBlock::Create(F.getContext(), "entry", &F)),
        Seed(F.getArg(F.arg_size() - 1)), Sum(Seed) {}

  void writeCallee(bool TakesNull);
  void writeKernel();

private:
  struct Place {
    Value *Start;
    unsigned Words;
  };

  void addVariable();
  Value *wordAt(Value *Start, unsigned Index) {
    return B.CreateConstInBoundsGEP1_32(B.getInt32Ty(), Start, Index);
  }
  Value *generic(Value *Pointer) {
    return B.CreateAddrSpaceCast(Pointer, B.getPtrTy());
  }
  Value *number() { return B.CreateXor(Sum, Rng.word()); }
  void observe(Value *V) {
    Sum = B.CreateAdd(B.CreateMul(Sum, B.getInt32(31)), V);
  }
  void onlyIf(Value *Condition, function_ref<void()> Then);
  void write(const Place &To);
  void call(const Callee &Target, Value *Depth);
  void statement(unsigned Nesting);

  Tree &T;
  Random &Rng;
  Function &F;
  IRBuilder<> B;
  Value *Seed;
  Value *Sum;
  SmallVector<Place> Places;
};

void OutputWriter::addVariable() {
  Value *Start =
      generic(B.CreateAlloca(ArrayType::get(B.getInt32Ty(), VariableWords)));
  for (unsigned Index = 0; Index != VariableWords; ++Index)
    B.CreateStore(number(), wordAt(Start, Index));
  Places.push_back({Start, VariableWords});
}

void OutputWriter::onlyIf(Value *Condition, function_ref<void()> Then) {
  BasicBlock *Before = B.GetInsertBlock();
  Value *SumBefore = Sum;
  auto *Taken = BasicBlock::Create(F.getContext(), "then", &F);
  auto *After = BasicBlock::Create(F.getContext(), "after", &F);
  B.CreateCondBr(Condition, Taken, After);
  B.SetInsertPoint(Taken);
  Then();
  Taken = B.CreateBr(After)->getParent();
  B.SetInsertPoint(After);
  PHINode *Merged = B.CreatePHI(B.getInt32Ty(), 2);
  Merged->addIncoming(SumBefore, Before);
  Merged->addIncoming(Sum, Taken);
  Sum = Merged;
}

void OutputWriter::write(const Place &To) {
  Value *Word = wordAt(To.Start, Rng.below(To.Words));
  Value *New = number();
  Rng.choose(
      {{12, [&] { B.CreateStore(New, Word); }},
       {1, [&] { B.CreateStore(B.CreateTrunc(New, B.getInt8Ty()), Word); }},
       {1,
        [&] {
          B.CreateAlignedStore(B.CreateVectorSplat(ParameterWords, New),
                               To.Start, Align(4));
        }},
       {1,
        [&] {
          B.CreateMemSet(Word, B.CreateTrunc(New, B.getInt8Ty()), 4, Align(4));
        }},
       {1, [&] {
          B.CreateMemCpy(To.Start, Align(4), &T.Table, Align(4),
                         ParameterWords * 4);
        }}});
}

void OutputWriter::call(const Callee &Target, Value *Depth) {
  SmallVector<Value *> Operands;
  while (Operands.size() + 2 != Target.Code->arg_size()) {
    Place From = Rng.percent(12) ? Place{generic(&T.Visible), VariableWords}
                                 : Rng.pick(Places);
    Operands.push_back(
        wordAt(From.Start, Rng.below(From.Words - ParameterWords + 1)));
  }
  if (Target.TakesNull && Rng.percent(30))
    Operands.back() = ConstantPointerNull::get(B.getPtrTy());
  Operands.append({Depth, number()});
  Value *Result = B.CreateCall(Target.Code, Operands);
  if (!Result->getType()->isVoidTy())
    observe(Result);
}

void OutputWriter::statement(unsigned Nesting) {
  const Place Chosen = Rng.percent(6)
                           ? Place{generic(&T.Visible), VariableWords}
                           : Rng.pick(Places);
  Rng.choose(
      {{8, [&] { write(Chosen); }},
       {2,
        [&] {
          observe(B.CreateLoad(B.getInt32Ty(),
                               wordAt(Chosen.Start, Rng.below(Chosen.Words))));
        }},
       {when(!T.Callees.empty(), 3),
        [&] { call(Rng.pick(T.Callees), B.getInt32(1)); }},
       {when(Nesting < 2, 3), [&] {
          onlyIf(B.CreateIsNull(B.CreateAnd(Seed, 1U << Rng.below(32))),
                 [&] { statement(Nesting + 1); });
        }}});
}

void OutputWriter::writeCallee(bool TakesNull) {
  for (Argument &Pointer : drop_end(F.args(), TakesNull ? 3 : 2))
    Places.push_back({&Pointer, ParameterWords});
  if (Places.empty() || Rng.percent(25))
    addVariable();
  for (unsigned Count = Rng.between(1, 4); Count != 0; --Count)
    statement(0);

  Argument *Optional = F.getArg(F.arg_size() - 3);
  if (TakesNull)
    onlyIf(B.CreateIsNotNull(Optional),
           [&] { write({Optional, ParameterWords}); });
  Value *Depth = F.getArg(F.arg_size() - 2);
  if (Rng.percent(15))
    onlyIf(B.CreateIsNotNull(Depth),
           [&] { call({&F, TakesNull}, B.getInt32(0)); });
  if (F.getReturnType()->isVoidTy())
    B.CreateRetVoid();
  else
    B.CreateRet(Sum);
}

void OutputWriter::writeKernel() {
  for (unsigned Count = Rng.between(1, 3); Count != 0; --Count)
    addVariable();
  for (const Callee &Target : reverse(T.Callees))
    if (&Target == &T.Callees.back() || Rng.percent(50))
      call(Target, B.getInt32(1));
  for (const Place &Variable : Places)
    for (unsigned Index = 0; Index != Variable.Words; ++Index)
      observe(B.CreateLoad(B.getInt32Ty(), wordAt(Variable.Start, Index)));
  observe(B.CreateLoad(B.getInt32Ty(), &T.P.Sums));
  B.CreateStore(Sum, &T.P.Sums);
  B.CreateRetVoid();
}

/// After its pointers come the depth that is left, and a number.
Function &declareCallee(Program &P) {
  LLVMContext &Context = P.M.getContext();
  Type *Number = Type::getInt32Ty(Context);
  SmallVector<Type *> Parameters(P.Rng.between(1, 3),
                                 PointerType::getUnqual(Context));
  Parameters.append(2, Number);
  Type *Result = P.Rng.percent(60) ? Number : Type::getVoidTy(Context);
  auto Linkage = P.Rng.percent(75)
                     ? GlobalValue::InternalLinkage
                     : P.Rng.oneOf({GlobalValue::ExternalLinkage,
                                    GlobalValue::LinkOnceODRLinkage});
  Function &F = *Function::Create(FunctionType::get(Result, Parameters, false),
                                  Linkage, "fill", P.M);
  F.addFnAttr(Attribute::NoInline);
  return F;
}

} // namespace

void writeOutParameterKernel(Program &P, Function &Kernel) {
  LLVMContext &Context = P.M.getContext();
  Type *Variable = ArrayType::get(Type::getInt32Ty(Context), VariableWords);
  Constant *Words = ConstantDataArray::get(
      Context, ArrayRef<uint32_t>({P.Rng.word(), P.Rng.word()}));
  Tree T = {P,
            P.Memory.addOutside("visible", Space::Global,
                                *Constant::getNullValue(Variable)),
            P.Memory.addOutside("table", Space::Global, *Words)};
  for (unsigned Count = P.Rng.between(1, 3); Count != 0; --Count) {
    Callee New = {&declareCallee(P), P.Rng.percent(20)};
    OutputWriter(T, *New.Code).writeCallee(New.TakesNull);
    T.Callees.push_back(New);
  }
  OutputWriter(T, Kernel).writeKernel();
}

} // namespace attune::fuzz

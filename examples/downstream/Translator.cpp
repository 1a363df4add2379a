// Each filter becomes a function from one array to another. The first of a run
// reads global memory, the last writes it, and shared memory lies in between.
// This front end ignores all that: its pointers are generic, and Attune finds
// their spaces.

#include "Translator.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/IntrinsicsNVPTX.h"

using namespace llvm;

constexpr unsigned BlockSize = 256;
constexpr unsigned SharedSpace = 3;
constexpr unsigned MaxNesting = 200;

namespace {

/// Emits IR as it parses. After a mistake it sees no more input, and goes on
/// with stand-in values.
class Translator {
public:
  Translator(StringRef Source, Module &M)
      : Source(Source), Rest(Source), M(M), B(M.getContext()) {}

  Error program() {
    for (StringRef Name = word(); Name != "run" && Mistake.empty();
         Name = word())
      filter(Name);
    kernel();
    return Mistake.empty() ? Error::success() : createStringError(Mistake);
  }

private:
  void fail(const Twine &Why) {
    size_t Line = Source.drop_back(Rest.size()).count('\n') + 1;
    if (Mistake.empty())
      Mistake = ("line " + Twine(Line) + ": " + Why).str();
    Rest = "";
  }
  StringRef &skipSpace() {
    while ((Rest = Rest.ltrim()).starts_with("#"))
      Rest = Rest.drop_until([](char C) { return C == '\n'; });
    return Rest;
  }
  StringRef take(function_ref<bool(char)> Belongs) {
    StringRef Token = skipSpace().take_while(Belongs);
    Rest = Rest.drop_front(Token.size());
    return Token;
  }
  bool accept(StringRef Token) { return skipSpace().consume_front(Token); }
  void expect(StringRef Token) {
    if (!accept(Token))
      fail("expected '" + Token + "'");
  }
  StringRef word() {
    StringRef Word = take(isAlnum);
    if (Word.empty())
      fail("expected a filter's name or 'run'");
    return Word;
  }

  Value *element(Value *Array, Value *Index) {
    return B.CreateInBoundsGEP(B.getFloatTy(), Array, Index);
  }

  Value *sample() {
    int Distance = 0;
    expect("[");
    if (skipSpace().consumeInteger(10, Distance))
      fail("expected a whole number");
    expect("]");
    Function *Filter = B.GetInsertBlock()->getParent();
    Value *Index = B.CreateAdd(Filter->getArg(2), B.getInt32(Distance));
    Index = B.CreateURem(Index, B.getInt32(BlockSize));
    return B.CreateLoad(B.getFloatTy(), element(Filter->getArg(0), Index));
  }

  Value *factor(unsigned Depth) {
    if (Depth > MaxNesting)
      fail("the expression is nested too deeply");
    if (accept("x"))
      return sample();
    if (accept("-"))
      return B.CreateFNeg(factor(Depth + 1));
    if (accept("(")) {
      Value *Inner = sum(Depth + 1);
      expect(")");
      return Inner;
    }
    double Number = 0;
    if (take([](char C) { return isDigit(C) || C == '.'; }).getAsDouble(Number))
      fail("expected a number, x[k] or '('");
    return ConstantFP::get(B.getFloatTy(), Number);
  }

  Value *product(unsigned Depth) {
    Value *Left = factor(Depth);
    for (bool Times; (Times = accept("*")) || accept("/");)
      Left = B.CreateBinOp(Times ? Instruction::FMul : Instruction::FDiv, Left,
                           factor(Depth));
    return Left;
  }

  Value *sum(unsigned Depth) {
    Value *Left = product(Depth);
    for (bool Plus; (Plus = accept("+")) || accept("-");)
      Left = B.CreateBinOp(Plus ? Instruction::FAdd : Instruction::FSub, Left,
                           product(Depth));
    return Left;
  }

  Function *begin(StringRef Name, ArrayRef<Type *> Parameters) {
    auto *F = Function::Create(
        FunctionType::get(B.getVoidTy(), Parameters, /*isVarArg=*/false),
        Function::ExternalLinkage, Name, M);
    B.SetInsertPoint(BasicBlock::Create(M.getContext(), "", F));
    return F;
  }

  /// `void NAME(float *from, float *to, int thread)`
  void filter(StringRef Name) {
    Function *F = begin(Name, {B.getPtrTy(), B.getPtrTy(), B.getInt32Ty()});
    F->setLinkage(Function::InternalLinkage);
    // A long run would otherwise repeat its code.
    F->addFnAttr(Attribute::NoInline);
    if (!Filters.insert({Name, F}).second)
      fail("'" + Name + "' is defined twice");
    expect("=");
    Value *Result = sum(0);
    B.CreateStore(Result, element(F->getArg(1), F->getArg(2)));
    B.CreateRetVoid();
  }

  bool isAMDGPU() const { return M.getTargetTriple().isAMDGCN(); }

  Value *read(Intrinsic::ID OnAMDGPU, Intrinsic::ID OnNVPTX) {
    return B.CreateIntrinsic(isAMDGPU() ? OnAMDGPU : OnNVPTX, {});
  }

  void barrier() {
    if (!isAMDGPU()) {
      B.CreateIntrinsic(Intrinsic::nvvm_barrier_cta_sync_aligned_all,
                        {B.getInt32(0)});
      return;
    }
    auto Block = M.getContext().getOrInsertSyncScopeID("workgroup");
    B.CreateFence(AtomicOrdering::Release, Block);
    B.CreateIntrinsic(Intrinsic::amdgcn_s_barrier, {});
    B.CreateFence(AtomicOrdering::Acquire, Block);
  }

  Value *tile() {
    Type *Samples = ArrayType::get(B.getFloatTy(), BlockSize);
    auto *Tile = new GlobalVariable(M, Samples, /*isConstant=*/false,
                                    GlobalValue::InternalLinkage,
                                    PoisonValue::get(Samples), "tile", nullptr,
                                    GlobalValue::NotThreadLocal, SharedSpace);
    return B.CreateAddrSpaceCast(Tile, B.getPtrTy());
  }

  void kernel() {
    Function *Kernel = begin("run", {B.getPtrTy(), B.getPtrTy()});
    Kernel->setCallingConv(isAMDGPU() ? CallingConv::AMDGPU_KERNEL
                                      : CallingConv::PTX_Kernel);
    Value *Thread = read(Intrinsic::amdgcn_workitem_id_x,
                         Intrinsic::nvvm_read_ptx_sreg_tid_x);
    Value *Block = read(Intrinsic::amdgcn_workgroup_id_x,
                        Intrinsic::nvvm_read_ptx_sreg_ctaid_x);
    Value *Start = B.CreateMul(Block, B.getInt32(BlockSize));

    Value *Tiles[] = {tile(), tile()};
    Value *From = element(Kernel->getArg(0), Start);
    for (unsigned Step = 0;; ++Step) {
      StringRef Name = word();
      Function *Filter = Filters.lookup(Name);
      if (!Filter)
        return fail("there is no filter '" + Name + "'");
      bool IsLast = skipSpace().empty();
      Value *To = IsLast ? element(Kernel->getArg(1), Start) : Tiles[Step % 2];
      B.CreateCall(Filter, {From, To, Thread});
      if (IsLast)
        break;
      barrier();
      From = To;
    }
    B.CreateRetVoid();
  }

  StringRef Source;
  StringRef Rest;
  Module &M;
  IRBuilder<> B;
  StringMap<Function *> Filters;
  std::string Mistake;
};

} // namespace

Error translate(StringRef Source, Module &M) {
  return Translator(Source, M).program();
}

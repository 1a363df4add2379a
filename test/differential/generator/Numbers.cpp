#include "generator/Writer.h"

#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/IntrinsicsNVPTX.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune::fuzz {
namespace {

constexpr Instruction::BinaryOps Operators[] = {
    Instruction::Add, Instruction::Add, Instruction::Mul,
    Instruction::And, Instruction::Or,  Instruction::Xor};
constexpr Intrinsic::ID Extrema[] = {Intrinsic::smin, Intrinsic::smax,
                                     Intrinsic::umin, Intrinsic::umax};

Value *localId(IRBuilder<> &B, Module &M) {
  FunctionCallee Id =
      M.getOrInsertFunction(LocalIdFunction, B.getInt64Ty(), B.getInt32Ty());
  cast<Function>(Id.getCallee())->setDoesNotAccessMemory();
  cast<Function>(Id.getCallee())->setDoesNotThrow();
  return B.CreateTrunc(B.CreateCall(Id, B.getInt32(0)), B.getInt32Ty());
}

} // namespace

Value *Writer::lane() {
  if (Uses.Lanes == 1)
    return B.getInt32(0);
  if (!Lane) {
    IRBuilder<> Entry(&F.getEntryBlock(), F.getEntryBlock().begin());
    if (Uses.isSPIRV())
      return Lane = localId(Entry, P.M);
    const Intrinsic::ID AMDGPU = Intrinsic::amdgcn_workitem_id_x;
    const Intrinsic::ID NVPTX = Intrinsic::nvvm_read_ptx_sreg_tid_x;
    Lane = Entry.CreateIntrinsic(Uses.isAMDGPU() ? AMDGPU : NVPTX, {});
  }
  return Lane;
}

Value *Writer::number() {
  if (!isa<Constant>(Sum) && Rng.percent(20))
    return Sum;
  return Rng.pick(Numbers).V;
}

Value *Writer::uniformNumber() {
  const auto Uniform = to_vector(
      make_filter_range(Numbers, [](const Number &N) { return N.Uniform; }));
  return Rng.pick(Uniform).V;
}

Value *Writer::condition() {
  Value *Bits = number();
  // A loop counter has only low bits.
  const unsigned Bit = Rng.below(isa<PHINode>(Bits) ? 2 : 16);
  return B.CreateIsNotNull(B.CreateAnd(Bits, 1U << Bit));
}

Value *Writer::index(unsigned Limit) {
  if (Limit == 1 || Rng.percent(45))
    return B.getInt32(Rng.below(Limit));
  return isPowerOf2_32(Limit) ? B.CreateAnd(number(), Limit - 1)
                              : B.CreateURem(number(), B.getInt32(Limit));
}

/// The product of two neighbours is even, which LLVM does not know.
Value *Writer::neverTrue() {
  Value *N = number();
  Value *Product = B.CreateMul(N, B.CreateAdd(N, B.getInt32(1)));
  return B.CreateTrunc(Product, B.getInt1Ty());
}

void Writer::observe(Value *V) {
  if (V->getType()->isVectorTy())
    V = B.CreateAddReduce(V);
  V = B.CreateZExtOrTrunc(V, B.getInt32Ty());
  Sum = Sum == B.getInt32(0) ? V
                             : B.CreateAdd(B.CreateMul(Sum, B.getInt32(33)), V);
}

Value *Writer::combine(unsigned Operation, Value *Left, Value *Right) {
  if (Operation >= std::size(Operators))
    return B.CreateBinaryIntrinsic(Extrema[Operation - std::size(Operators)],
                                   Left, Right);
  if (Operators[Operation] == Instruction::Add && Rng.percent(30))
    return B.CreateSub(Left, Right);
  return B.CreateBinOp(Operators[Operation], Left, Right);
}

/// A chain of one associative operation, over uniform and divergent numbers.
void Writer::arithmetic() {
  const unsigned Operation =
      Rng.below(std::size(Operators) + std::size(Extrema));
  // Four numbers of seven bits cannot overflow.
  const bool Small = Rng.percent(30);
  Number Chain = {nullptr, true};
  for (unsigned Count = Rng.between(3, 4); Count != 0; --Count) {
    const Number Leaf = Rng.pick(Numbers);
    Value *V = Small ? B.CreateAnd(Leaf.V, 0x7F) : Leaf.V;
    Chain.Uniform &= Leaf.Uniform;
    if (!Chain.V) {
      Chain.V = V;
      continue;
    }
    Chain.V = combine(Operation, Chain.V, V);
    if (Small && isa<OverflowingBinaryOperator>(Chain.V))
      cast<Instruction>(Chain.V)->setHasNoSignedWrap();
    Numbers.push_back(Chain);
  }
  if (Chain.Uniform && Uses.isAMDGPU() && Rng.percent(50))
    Chain.V = B.CreateUnaryIntrinsic(Intrinsic::amdgcn_readfirstlane, Chain.V);
  observe(Chain.V);
}

} // namespace attune::fuzz

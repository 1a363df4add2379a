#include "generator/wave/WaveWriter.h"

#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/IntrinsicsNVPTX.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune::fuzz {
namespace {

/// Zero for a scalar.
unsigned partsOf(const Type *Ty) {
  if (const auto *Vector = dyn_cast<FixedVectorType>(Ty))
    return Vector->getNumElements();
  return Ty->isStructTy() ? Ty->getStructNumElements() : 0;
}

Value *readRegister(IRBuilderBase &B, const Dialect &Uses, Intrinsic::ID AMDGPU,
                    Intrinsic::ID NVPTX) {
  return B.CreateIntrinsic(Uses.isAMDGPU() ? AMDGPU : NVPTX, {});
}

} // namespace

Spread WaveWriter::anySpread() {
  return Rng.percent(55) ? Spread::Uniform : Spread::Divergent;
}

Value *WaveWriter::value(Type *Ty, Spread Wanted) {
  if (Wanted == Spread::Uniform && Rng.percent(10))
    Wanted = Spread::Seeming;
  SmallVector<Value *> Found;
  SmallVector<Value *> OfType;
  for (const Known &K : Values) {
    if (K.Is != Wanted)
      continue;
    Found.push_back(K.V);
    if (K.V->getType() == Ty)
      OfType.push_back(K.V);
  }
  if (!OfType.empty() && Rng.percent(65))
    return Rng.pick(OfType);
  if (!Found.empty() && Rng.percent(85))
    return fromWord(toWord(Rng.pick(Found)), Ty);
  if (Wanted == Spread::Divergent)
    Values.push_back({newDivergentWord(), Spread::Divergent});
  else
    Values.push_back({newUniformWord(), Spread::Uniform});
  return fromWord(Values.back().V, Ty);
}

Value *WaveWriter::lane() {
  return readRegister(B, T.P.Uses, Intrinsic::amdgcn_workitem_id_x,
                      Intrinsic::nvvm_read_ptx_sreg_tid_x);
}

Value *WaveWriter::newUniformWord() {
  Value *Group = readRegister(B, T.P.Uses, Intrinsic::amdgcn_workgroup_id_x,
                              Intrinsic::nvvm_read_ptx_sreg_ctaid_x);
  return B.CreateMul(Group, B.getInt32(Rng.word() | 1));
}

Value *WaveWriter::newDivergentWord() {
  Type *Word = B.getInt32Ty();
  auto FromStack = [&]() -> Value * {
    Value *Slot = allocate(Word);
    B.CreateStore(lane(), Slot);
    return B.CreateLoad(Word, Slot);
  };
  auto Ticket = [&]() -> Value * {
    Value *Counter =
        &T.P.Memory.addOutside("tickets", Space::Global, *B.getInt32(0));
    return B.CreateAtomicRMW(AtomicRMWInst::Add, Counter, B.getInt32(1),
                             Align(4), AtomicOrdering::Monotonic);
  };
  auto *Own = Rng.choose<Value *>({{12, [&] { return lane(); }},
                                   {1, [&] { return laneFromOutside(); }},
                                   {1, FromStack},
                                   {when(!Pure, 1), Ticket}});
  return B.CreateMul(Own, B.getInt32(Rng.word() | 1));
}

/// The call has no operand and touches no memory, and is divergent even so.
Value *WaveWriter::laneFromOutside() {
  Function *Code =
      Function::Create(FunctionType::get(B.getInt32Ty(), false),
                       GlobalValue::ExternalLinkage, "lane", T.P.M);
  Code->addFnAttr(OutsideAttribute);
  Code->setDoesNotAccessMemory();
  {
    const IRBuilderBase::InsertPointGuard Here(B);
    B.SetInsertPoint(BasicBlock::Create(F.getContext(), "entry", Code));
    B.CreateRet(lane());
  }
  return B.CreateCall(Code);
}

/// The product of two neighbours is even, which LLVM does not know.
Value *WaveWriter::hiddenZero(Type *Ty, Spread Wanted) {
  Value *N = value(Ty, Wanted);
  return B.CreateAnd(B.CreateMul(N, B.CreateAdd(N, ConstantInt::get(Ty, 1))),
                     1);
}

Value *WaveWriter::toWord(Value *V) {
  Type *Ty = V->getType();
  Type *Word = B.getInt32Ty();
  if (const unsigned Parts = partsOf(Ty)) {
    Value *All = nullptr;
    for (unsigned Index = 0; Index != Parts; ++Index) {
      Value *Part = toWord(Ty->isStructTy() ? B.CreateExtractValue(V, Index)
                                            : B.CreateExtractElement(V, Index));
      All = All ? B.CreateSub(B.CreateShl(All, 1), Part) : Part;
    }
    return All;
  }
  if (Ty->isFloatingPointTy())
    return B.CreateFPToSI(V, Word);
  if (Ty->isPointerTy())
    return Ty == T.Shared.getType() ? distance(&T.Shared, V)
                                    : B.CreateLoad(Word, V);
  if (const unsigned Width = Ty->getIntegerBitWidth(); Width > 32)
    V = B.CreateXor(V, B.CreateLShr(V, Width - 31));
  return B.CreateZExtOrTrunc(V, Word);
}

Value *WaveWriter::fromWord(Value *Word, Type *Ty) {
  if (const unsigned Parts = partsOf(Ty)) {
    Value *All = PoisonValue::get(Ty);
    for (unsigned Index = 0; Index != Parts; ++Index) {
      Value *Part =
          fromWord(Index == 0 ? Word : B.CreateLShr(Word, Index),
                   Ty->getContainedType(Ty->isStructTy() ? Index : 0));
      All = Ty->isStructTy() ? B.CreateInsertValue(All, Part, Index)
                             : B.CreateInsertElement(All, Part, Index);
    }
    return All;
  }
  // Sums and products of a few such numbers are exact in any order.
  if (Ty->isFloatingPointTy())
    return B.CreateUIToFP(B.CreateAnd(Word, 7), Ty);
  if (Ty->isPointerTy())
    return B.CreateInBoundsPtrAdd(arenaFor(Ty),
                                  B.CreateAnd(Word, FurthestPointer));
  if (Ty->isIntegerTy(1))
    return B.CreateIsNotNull(B.CreateAnd(Word, 1U << Rng.below(3)));
  return B.CreateIntCast(Word, Ty, Rng.percent(50));
}

Value *WaveWriter::arenaFor(Type *Pointer) {
  for (GlobalVariable *Arena : {&T.Constant, &T.Shared})
    if (Arena->getType() == Pointer)
      return Arena;
  return B.CreateAddrSpaceCast(&T.Global, Pointer);
}

Value *WaveWriter::distance(Value *From, Value *To) {
  Value *End = B.CreatePtrToInt(To, B.getInt32Ty());
  return B.CreateSub(End, B.CreatePtrToInt(From, B.getInt32Ty()));
}

Value *WaveWriter::allocate(Type *Ty) {
  return IRBuilder<>(Sum).CreateAlloca(Ty);
}

Value *WaveWriter::digest(Value *V) {
  Value *Word = toWord(V);
  Value *Mixed = B.CreateMul(Word, B.getInt32(Rng.word() | 1));
  Value *Entry =
      B.CreateInBoundsGEP(B.getInt32Ty(), &T.Constant, B.CreateLShr(Mixed, 24));
  return B.CreateXor(B.CreateLoad(B.getInt32Ty(), Entry), Word);
}

void WaveWriter::observe(Value *V) {
  Value *Word = toWord(V);
  Value *Old = B.CreateMul(B.CreateLoad(B.getInt32Ty(), Sum), B.getInt32(33));
  // Either would take the root of its own kind of chain for one more link.
  B.CreateStore(B.CreateBinOp(Rng.oneOf({Instruction::Add, Instruction::Xor,
                                         Instruction::Xor}),
                              Old, Word),
                Sum);
}

} // namespace attune::fuzz

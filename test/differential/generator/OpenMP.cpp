#include "generator/OpenMP.h"

#include "Gpu.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune::fuzz {
namespace {

constexpr StringLiteral Parallel = "__kmpc_parallel_60";
constexpr StringLiteral GetShared = "__kmpc_get_shared_variables";
/// An outlined function begins with two pointers to thread numbers.
constexpr unsigned Leading = 2;

Function &define(Module &M, const Twine &Name, ArrayRef<Type *> Parameters,
                 bool Outside) {
  Function &F = *Function::Create(
      FunctionType::get(Type::getVoidTy(M.getContext()), Parameters, false),
      Outside ? GlobalValue::ExternalLinkage : GlobalValue::InternalLinkage,
      Name, M);
  if (Outside)
    F.addFnAttr(OutsideAttribute);
  BasicBlock::Create(M.getContext(), "entry", &F);
  return F;
}

Value *local(IRBuilder<> &B, Type *T) {
  return B.CreateAddrSpaceCast(B.CreateAlloca(T), B.getPtrTy());
}

void callOutlined(IRBuilder<> &B, Value *Outlined, Value *Thread,
                  Value *Captures, unsigned Count) {
  Type *Ptr = B.getPtrTy();
  SmallVector<Value *> Operands(Leading, Thread);
  for (unsigned Index = 0; Index != Count; ++Index)
    Operands.push_back(
        B.CreateLoad(Ptr, B.CreateConstInBoundsGEP1_32(Ptr, Captures, Index)));
  const SmallVector<Type *> Types(Operands.size(), Ptr);
  B.CreateCall(FunctionType::get(B.getVoidTy(), Types, false), Outlined,
               Operands);
  B.CreateRetVoid();
}

void defineRuntime(Module &M) {
  IRBuilder<> B(M.getContext());
  Type *Ptr = B.getPtrTy();
  Type *Int = B.getInt32Ty();
  Type *Array = ArrayType::get(Ptr, MostCaptures);
  auto *Copy = new GlobalVariable(
      M, Array, false, GlobalValue::ExternalLinkage, UndefValue::get(Array),
      "sharing", nullptr, GlobalValue::NotThreadLocal, numberOf(Space::Shared));
  Copy->addAttribute(OutsideAttribute);

  Function &Fetch = define(M, GetShared, {Ptr}, /*Outside=*/true);
  B.SetInsertPoint(&Fetch.front());
  B.CreateStore(B.CreateAddrSpaceCast(Copy, Ptr), Fetch.getArg(0));
  B.CreateRetVoid();

  Function &Run =
      define(M, Parallel,
             {Ptr, Int, Int, Int, Int, Ptr, Ptr, Ptr, B.getInt64Ty(), Int},
             /*Outside=*/true);
  Value *Captures = Run.getArg(7);
  Value *Count = Run.getArg(8);
  BasicBlock *Wrapped = BasicBlock::Create(M.getContext(), "wrapped", &Run);
  B.SetInsertPoint(&Run.front());
  Value *Thread = local(B, Int);
  SwitchInst *Switch = B.CreateSwitch(
      B.CreateSelect(B.CreateIsNull(Run.getArg(2)), Count, B.getInt64(0)),
      Wrapped);
  for (unsigned Arity = 1; Arity <= MostCaptures; ++Arity) {
    B.SetInsertPoint(BasicBlock::Create(M.getContext(), "direct", &Run));
    Switch->addCase(B.getInt64(Arity), B.GetInsertBlock());
    callOutlined(B, Run.getArg(5), Thread, Captures, Arity);
  }
  B.SetInsertPoint(Wrapped);
  B.CreateMemCpy(Copy, Align(8), Captures, Align(8), B.CreateShl(Count, 3));
  B.CreateCall(FunctionType::get(B.getVoidTy(), {B.getInt16Ty(), Int}, false),
               Run.getArg(6), {B.getInt16(0), B.getInt32(0)});
  B.CreateRetVoid();
}

Function &defineOutlined(Function &Body) {
  IRBuilder<> B(Body.getContext());
  const SmallVector<Type *> Types(Leading + Body.arg_size(), B.getPtrTy());
  Function &F = define(*Body.getParent(), "outlined", Types, /*Outside=*/false);
  B.SetInsertPoint(&F.front());
  SmallVector<Value *> Operands;
  for (const Argument &Parameter : Body.args())
    Operands.push_back(B.CreatePointerCast(
        F.getArg(Leading + Parameter.getArgNo()), Parameter.getType()));
  B.CreateCall(&Body, Operands);
  B.CreateRetVoid();
  return F;
}

Function &defineWrapper(Function &Outlined) {
  Module &M = *Outlined.getParent();
  IRBuilder<> B(M.getContext());
  Function &F =
      define(M, "wrapper", {B.getInt16Ty(), B.getInt32Ty()}, /*Outside=*/false);
  B.SetInsertPoint(&F.front());
  Value *Thread = local(B, B.getInt32Ty());
  Value *Slot = local(B, B.getPtrTy());
  B.CreateCall(M.getFunction(GetShared), Slot);
  callOutlined(B, &Outlined, Thread, B.CreateLoad(B.getPtrTy(), Slot),
               Outlined.arg_size() - Leading);
  return F;
}

} // namespace

void callInParallelRegion(IRBuilder<> &B, Function &Body,
                          ArrayRef<Value *> Operands, Value *Captures,
                          Value *UseWrapper) {
  Module &M = *Body.getParent();
  if (!M.getFunction(Parallel))
    defineRuntime(M);
  PointerType *Ptr = B.getPtrTy();
  for (const auto [Index, Operand] : enumerate(Operands)) {
    Value *Slot = B.CreateConstInBoundsGEP1_32(Ptr, Captures, Index);
    B.CreateStore(Operand->getType() == Ptr ? Operand
                                            : B.CreateIntToPtr(Operand, Ptr),
                  Slot);
  }
  Function &Outlined = defineOutlined(Body);
  Value *Zero = B.getInt32(0);
  B.CreateCall(M.getFunction(Parallel),
               {ConstantPointerNull::get(Ptr), Zero,
                B.CreateZExt(UseWrapper, B.getInt32Ty()), Zero, Zero, &Outlined,
                &defineWrapper(Outlined), Captures, B.getInt64(Operands.size()),
                Zero});
}

} // namespace attune::fuzz

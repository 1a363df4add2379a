#include "generator/Declarations.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune::fuzz {
namespace {

Type *typeOf(Program &P, const Slot &S) {
  switch (S.Holds) {
  case Slot::Number:
    return Type::getInt32Ty(P.M.getContext());
  case Slot::Pointer:
  case Slot::ByValue:
    return P.Kinds.typeOf(S.Target);
  case Slot::Aggregate:
    return S.Target.Pointee->Type;
  default:
    return Type::getVoidTy(P.M.getContext());
  }
}

AttrBuilder attributesOf(Program &P, const Slot &S) {
  AttrBuilder Claims(P.M.getContext());
  const Kind &K = S.Target;
  if (S.Holds == Slot::ByValue)
    Claims.addByValAttr(K.Pointee->Type)
        .addAlignmentAttr(P.M.getDataLayout().getABITypeAlign(K.Pointee->Type));
  if (S.Holds != Slot::Pointer || !P.Uses.Attributes || K.Skew != 0)
    return Claims;
  if (P.Rng.percent(70))
    Claims.addAttribute(Attribute::NoUndef);
  if (P.Rng.percent(50))
    Claims.addAlignmentAttr(4);
  if (K.Typed != Space::Generic)
    return Claims;
  if (!K.Nullable && P.Rng.percent(60))
    Claims.addAttribute(Attribute::NonNull);
  if (P.Rng.percent(40))
    K.Nullable ? Claims.addDereferenceableOrNullAttr(4 * K.Room)
               : Claims.addDereferenceableAttr(4 * K.Room);
  return Claims;
}

GlobalValue::LinkageTypes linkageFor(Program &P, Author Caller) {
  if (Caller == Author::OutsideCode)
    return P.Rng.percent(80) ? GlobalValue::ExternalLinkage
                             : GlobalValue::WeakODRLinkage;
  if (!(P.Uses.Exports || P.Uses.OutsideKernels) || P.Rng.percent(30))
    return GlobalValue::InternalLinkage;
  return P.Rng.oneOf(
      {GlobalValue::ExternalLinkage, GlobalValue::ExternalLinkage,
       GlobalValue::LinkOnceODRLinkage, GlobalValue::WeakAnyLinkage});
}

} // namespace

Function &declareRoutine(Program &P, const Signature &Takes, Author Caller) {
  LLVMContext &Context = P.M.getContext();
  const bool HasReturnSlot = Takes.Result.Holds == Slot::InMemory;
  SmallVector<Type *> Parameters;
  if (HasReturnSlot)
    Parameters.push_back(P.M.getDataLayout().getAllocaPtrType(Context));
  for (const Slot &Parameter : Takes.Parameters)
    Parameters.push_back(typeOf(P, Parameter));
  const unsigned FirstNumber = Parameters.size();
  Parameters.append(P.Uses.Recursion ? 3 : 2, Type::getInt32Ty(Context));

  const bool Outside =
      P.Uses.OutsideCode && Caller == Author::Module && P.Rng.percent(40);
  Function &F = *Function::Create(
      FunctionType::get(typeOf(P, Takes.Result), Parameters, false),
      Outside ? GlobalValue::ExternalLinkage : linkageFor(P, Caller),
      "f" + Twine(P.Routines.size()), P.M);
  F.setDoesNotThrow();
  if (Outside)
    F.addFnAttr(OutsideAttribute);
  if (P.Uses.Arithmetic)
    F.setConvergent();
  if (P.Rng.percent(80)) {
    F.addFnAttr(Attribute::NoInline);
    if (P.Rng.percent(3))
      F.addFnAttr(Attribute::OptimizeNone);
  }
  if (F.hasLinkOnceLinkage() && P.Uses.isAMDGPU())
    F.setComdat(P.M.getOrInsertComdat(F.getName()));

  F.addRetAttrs(attributesOf(P, Takes.Result));
  if (HasReturnSlot)
    F.addParamAttr(0, Attribute::getWithStructRetType(
                          Context, Takes.Result.Target.Pointee->Type));
  for (const auto [Index, Parameter] : enumerate(Takes.Parameters))
    F.addParamAttrs(Index + HasReturnSlot, attributesOf(P, Parameter));
  if (Takes.InReg)
    F.addParamAttr(FirstNumber, Attribute::InReg);
  return F;
}

Function &declareReplacement(Function &Weak) {
  Function &F =
      *Function::Create(Weak.getFunctionType(), GlobalValue::ExternalLinkage,
                        Weak.getName() + ".strong", Weak.getParent());
  F.setAttributes(Weak.getAttributes());
  F.addFnAttr(OutsideAttribute);
  F.addFnAttr(ReplacesAttribute, Weak.getName());
  return F;
}

Function &defineBroker(Program &P, const Function &Callee, bool Swaps) {
  LLVMContext &Context = P.M.getContext();
  SmallVector<Type *> Parameters = {Callee.getType()};
  append_range(Parameters, Callee.getFunctionType()->params());
  Function &F = *Function::Create(
      FunctionType::get(Type::getVoidTy(Context), Parameters, false),
      GlobalValue::ExternalLinkage, "broker", P.M);
  F.addFnAttr(OutsideAttribute);

  auto Order = to_vector(seq<int>(1, Parameters.size()));
  if (Swaps)
    std::swap(Order[0], Order[1]);
  SmallVector<Value *> Operands;
  for (int &Number : Order) {
    Operands.push_back(F.getArg(Number));
    if (P.Rng.percent(15))
      Number = -1;
  }
  IRBuilder<> B(BasicBlock::Create(Context, "entry", &F));
  B.CreateCall(Callee.getFunctionType(), F.getArg(0), Operands);
  B.CreateRetVoid();
  if (P.Rng.percent(80))
    F.setMetadata(
        LLVMContext::MD_callback,
        MDNode::get(Context, MDBuilder(Context).createCallbackEncoding(0, Order,
                                                                       false)));
  return F;
}

Function &defineIdentity(Program &P) {
  LLVMContext &Context = P.M.getContext();
  Type *Ptr = PointerType::getUnqual(Context);
  Function &F = *Function::Create(FunctionType::get(Ptr, Ptr, false),
                                  GlobalValue::ExternalLinkage, "same", P.M);
  F.addParamAttr(0, Attribute::Returned);
  F.addFnAttr(Attribute::NoInline);
  if (P.Rng.percent(40)) {
    F.addFnAttr(OutsideAttribute);
    F.setDoesNotAccessMemory();
  }
  ReturnInst::Create(Context, F.getArg(0),
                     BasicBlock::Create(Context, "entry", &F));
  return F;
}

} // namespace attune::fuzz

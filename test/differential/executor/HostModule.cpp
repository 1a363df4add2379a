#include "executor/HostModule.h"

#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/Operator.h"

#include <cstdlib>

using namespace llvm;

namespace attune::fuzz {
namespace {

Constant *wordAs(Type *T, Word Value) {
  return ConstantInt::get(
      T, APInt(64, Value).zextOrTrunc(T->getIntegerBitWidth()));
}

/// What the back end gives \p G. In PTX that may be less than LLVM assumes.
Align declaredAlignment(const GlobalVariable &G) {
  const DataLayout &Layout = G.getDataLayout();
  if (G.getParent()->getTargetTriple().isNVPTX())
    return G.getAlign().value_or(Layout.getPrefTypeAlign(G.getValueType()));
  return Layout.getPreferredAlign(&G);
}

Word valueOf(const Constant *C) { return cast<ConstantInt>(C)->getZExtValue(); }

} // namespace

HostModule::HostModule(const Module &Source, Device &Dev)
    : Source(Source), Dev(Dev), Host("host", Source.getContext()) {
  Memory &Mem = Dev.memory();
  for (const GlobalVariable &G : Source.globals()) {
    if (G.isDeclaration() || G.getName().starts_with("llvm."))
      continue;
    const Space Typed = spaceOf(*G.getType());
    Object &New = Mem.allocate(("@" + G.getName()).str(),
                               Typed == Space::Generic ? Space::Global : Typed,
                               layout().getTypeAllocSize(G.getValueType()),
                               declaredAlignment(G).value());
    New.ReadOnly = G.isConstant() || Typed == Space::Constant;
    Addresses[&G] = New.Start;
  }

  std::vector<Constant *> Entries;
  for (const Function &F : Source) {
    if (F.isDeclaration())
      continue;
    // An empty object gives the function an address that cannot be read.
    Addresses[&F] =
        Mem.allocate(("@" + F.getName()).str(), Space::Global, 0, 4).Start;
    Functions[&F] = Function::Create(lowerSignature(*F.getFunctionType()),
                                     GlobalValue::InternalLinkage,
                                     "gpu." + F.getName(), Host);
    Defined.push_back(&F);
    Entries.push_back(Functions[&F]);
  }
  auto *TableType =
      ArrayType::get(PointerType::getUnqual(Host.getContext()), Entries.size());
  Table = new GlobalVariable(Host, TableType, /*isConstant=*/true,
                             GlobalValue::InternalLinkage,
                             ConstantArray::get(TableType, Entries), "table");
}

void HostModule::unsupported(const Twine &What) {
  errs() << "the executor does not model " << What << '\n';
  std::_Exit(EXIT_FAILURE);
}

Space HostModule::spaceOf(const Type &Pointer) const {
  const unsigned Number = Pointer.getPointerAddressSpace();
  for (const Space S : {Space::Generic, Space::Global, Space::Shared,
                        Space::Constant, Space::Private, Space::Parameter})
    if (numberOn(Dev.memory().target(), S) == Number)
      return S;
  unsupported("address space " + Twine(Number));
}

Type *HostModule::lower(Type *T) {
  if (T->isPtrOrPtrVectorTy())
    return layout().getIntPtrType(T);
  if (auto *Array = dyn_cast<ArrayType>(T))
    return ArrayType::get(lower(Array->getElementType()),
                          Array->getNumElements());
  if (auto *Struct = dyn_cast<StructType>(T)) {
    SmallVector<Type *> Fields;
    for (Type *Field : Struct->elements())
      Fields.push_back(lower(Field));
    return StructType::get(T->getContext(), Fields, Struct->isPacked());
  }
  return T;
}

FunctionType *HostModule::lowerSignature(const FunctionType &T) {
  if (T.isVarArg())
    unsupported("variadic functions");
  SmallVector<Type *> Parameters;
  for (Type *Parameter : T.params())
    Parameters.push_back(lower(Parameter));
  Parameters.push_back(Type::getInt64Ty(T.getContext()));
  return FunctionType::get(lower(T.getReturnType()), Parameters, false);
}

Constant *HostModule::lower(const Constant &C) {
  Type *T = lower(C.getType());
  if (C.isNullValue())
    return Constant::getNullValue(T);
  if (const auto *Alias = dyn_cast<GlobalAlias>(&C))
    return lower(*Alias->getAliasee());
  if (const auto *G = dyn_cast<GlobalValue>(&C)) {
    if (!Addresses.contains(G))
      unsupported("@" + G->getName() + ", which has no definition");
    return wordAs(T, Dev.memory().cast(addressOf(*G), Space::Generic,
                                       spaceOf(*G->getType())));
  }
  if (const auto *E = dyn_cast<ConstantExpr>(&C))
    return lowerExpression(*E);

  if (T->isAggregateType() || T->isVectorTy()) {
    SmallVector<Constant *> Elements;
    while (const Constant *Element = C.getAggregateElement(Elements.size()))
      Elements.push_back(lower(*Element));
    if (auto *Struct = dyn_cast<StructType>(T))
      return ConstantStruct::get(Struct, Elements);
    if (auto *Array = dyn_cast<ArrayType>(T))
      return ConstantArray::get(Array, Elements);
    return ConstantVector::get(Elements);
  }
  if (isa<UndefValue>(C))
    return T->isIntegerTy() ? wordAs(T, Garbage) : ConstantFP::getNaN(T);
  if (const auto *Integer = dyn_cast<ConstantInt>(&C))
    return ConstantInt::get(T, Integer->getValue());
  if (const auto *Float = dyn_cast<ConstantFP>(&C))
    return ConstantFP::get(T, Float->getValue());
  unsupported("the constant " + C.getNameOrAsOperand());
}

Constant *HostModule::lowerExpression(const ConstantExpr &E) {
  // SROA leaves these, which fold once their addresses are numbers.
  if (E.getOpcode() == Instruction::BitCast)
    return ConstantFoldCastOperand(Instruction::BitCast,
                                   lower(*E.getOperand(0)), lower(E.getType()),
                                   layout());
  if (E.getOpcode() == Instruction::ExtractElement)
    return ConstantExpr::getExtractElement(lower(*E.getOperand(0)),
                                           E.getOperand(1));
  Type *T = lower(E.getType());
  if (!T->isIntegerTy() || E.getOperand(0)->getType()->isVectorTy())
    unsupported("the vector constant " + E.getNameOrAsOperand());
  Constant *First = lower(*E.getOperand(0));
  if (const auto *GEP = dyn_cast<GEPOperator>(&E)) {
    APInt Offset(T->getIntegerBitWidth(), 0);
    if (!GEP->accumulateConstantOffset(layout(), Offset))
      unsupported("an address as the index of a constant GEP");
    return wordAs(T, valueOf(First) + Offset.getZExtValue());
  }
  if (isa<AddrSpaceCastOperator>(E))
    return wordAs(T, Dev.memory().cast(valueOf(First),
                                       spaceOf(*E.getOperand(0)->getType()),
                                       spaceOf(*E.getType())));
  if (E.isCast())
    return ConstantFoldIntegerCast(First, T, /*IsSigned=*/false, layout());
  return ConstantFoldBinaryOpOperands(E.getOpcode(), First,
                                      lower(*E.getOperand(1)), layout());
}

std::vector<uint8_t> HostModule::bytesOf(const Constant &C) {
  Constant *Lowered = lower(C);
  std::vector<uint8_t> Bytes(layout().getTypeAllocSize(C.getType()));
  for (auto [Offset, Byte] : enumerate(Bytes))
    if (const auto *Known = dyn_cast_if_present<ConstantInt>(
            ConstantFoldLoadFromConst(Lowered, Type::getInt8Ty(C.getContext()),
                                      APInt(64, Offset), layout())))
      Byte = Known->getZExtValue();
  return Bytes;
}

} // namespace attune::fuzz

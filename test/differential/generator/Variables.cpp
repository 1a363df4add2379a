#include "generator/Variables.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune::fuzz {
namespace {

StringRef nameOf(Space Home) {
  if (Home == Space::Shared)
    return "shared";
  return Home == Space::Constant ? "constant" : "global";
}

Constant *arrayOf(unsigned Count, function_ref<Constant *()> Make) {
  SmallVector<Constant *> Elements;
  while (Elements.size() != Count)
    Elements.push_back(Make());
  return ConstantArray::get(ArrayType::get(Elements[0]->getType(), Count),
                            Elements);
}

GlobalVariable &define(Module &M, const Twine &Name, Space Home,
                       Constant &Value) {
  return *new GlobalVariable(
      M, Value.getType(), /*isConstant=*/false, GlobalValue::ExternalLinkage,
      &Value, Name, nullptr, GlobalValue::NotThreadLocal, numberOf(Home));
}

} // namespace

const Variable &Variables::find(Space Home, const Kind &Wanted, Author For) {
  SmallVector<const Variable *> Found;
  for (const Variable &V : All) {
    const bool Visible = For == Author::Host ? V.KnownToHost
                                             : For == Author::Module ||
                                                   !V.Global->hasLocalLinkage();
    const bool Suits =
        Wanted.Writable ? V.Writable : !V.PerLane || V.startsEmpty();
    if (Visible && Suits && V.Home == Home && V.Holds == Wanted.Pointee)
      Found.push_back(&V);
  }
  if (Found.size() >= 2 || (Found.size() == 1 && Rng.percent(75)))
    return *Rng.pick(Found);
  return add(Home, Wanted, For);
}

const Variable &Variables::add(Space Home, const Kind &Wanted, Author For) {
  Variable V = {.Home = Home, .Holds = Wanted.Pointee};
  V.Writable = Home != Space::Constant &&
               (Uses.Lanes == 1 || Wanted.Writable || V.startsEmpty());
  V.PerLane = V.Writable && Uses.Lanes > 1;
  const bool Outside =
      Home != Space::Shared && Rng.percent(For == Author::Module ? 10 : 75);
  const bool Exported = Outside || For != Author::Module ||
                        (Uses.OutsideKernels && V.startsEmpty()) ||
                        Rng.percent(25);
  V.KnownToHost = Outside || For == Author::Host;

  Constant *Value =
      initializerOf(V, V.KnownToHost ? Author::Host : Author::Module);
  // AMDGPU and NVPTX put a variable of the generic space in global memory.
  const bool Untyped =
      Home == Space::Global && !Uses.isSPIRV() && Rng.percent(8);
  V.Global = &define(M, nameOf(Home) + Twine(All.size()),
                     Untyped ? Space::Generic : Home, *Value);
  V.Global->setAlignment(Align(8));
  if (!Exported)
    V.Global->setLinkage(GlobalValue::InternalLinkage);
  if (Outside)
    V.Global->addAttribute(OutsideAttribute);
  else if (!V.startsEmpty() && Rng.percent(35))
    letHostOverwrite(V);
  else
    V.Global->setConstant(Home == Space::Constant);
  return All.emplace_back(V);
}

Constant *Variables::initializerOf(const Variable &V, Author By) {
  auto One = [&]() -> Constant * {
    if (!V.startsEmpty())
      return initialValue(V.Holds, By);
    Type *T = ArrayType::get(Type::getInt32Ty(M.getContext()), BufferWords);
    if (V.Holds)
      T = V.Holds->Type;
    return V.Home == Space::Shared ? UndefValue::get(T)
                                   : Constant::getNullValue(T);
  };
  return V.PerLane ? arrayOf(Uses.Lanes, One) : One();
}

void Variables::letHostOverwrite(const Variable &V) {
  V.Global->setExternallyInitialized(true);
  if (!Uses.HostNamesInternals)
    V.Global->setLinkage(GlobalValue::ExternalLinkage);
  if (Rng.percent(70))
    addOutside(V.Global->getName() + ".host", V.Home,
               *initializerOf(V, Author::Host))
        .addAttribute(ReplacesAttribute, V.Global->getName());
}

GlobalVariable &Variables::addExclusive(const Kind &Wanted) {
  const Variable V = {.Holds = Wanted.Pointee,
                      .PerLane = Wanted.Writable && Uses.Lanes > 1};
  GlobalVariable &New =
      addOutside("exclusive", Space::Global, *initializerOf(V, Author::Host));
  New.setAlignment(Align(8));
  return New;
}

GlobalVariable &Variables::addOutside(const Twine &Name, Space Home,
                                      Constant &Value) {
  GlobalVariable &New = define(M, Name, Home, Value);
  New.addAttribute(OutsideAttribute);
  return New;
}

Constant *Variables::initialValue(const Shape *Record, Author By) {
  auto Number = [&]() -> Constant * {
    return ConstantInt::get(Type::getInt32Ty(M.getContext()), Rng.word());
  };
  if (!Record)
    return arrayOf(BufferWords, Number);

  SmallVector<Constant *> Members;
  for (const Field &F : Record->Fields) {
    auto One = [&]() -> Constant * {
      if (F.Holds == Field::Data)
        return Number();
      if (F.Holds == Field::Record)
        return initialValue(F.Nested, By);
      if (F.Target.Pointee == Record)
        return ConstantPointerNull::get(PointerType::get(M.getContext(), 0));
      return initialPointer(F.Target, By);
    };
    Members.push_back(F.Count == 1 ? One() : arrayOf(F.Count, One));
  }
  return ConstantStruct::get(Record->Type, Members);
}

Constant *Variables::initialPointer(const Kind &Wanted, Author By) {
  SmallVector<Space, 2> Homes;
  if (Wanted.Spaces.has(Space::Global))
    Homes.push_back(Space::Global);
  if (Wanted.Spaces.has(Space::Constant) &&
      (By == Author::Module || Uses.HostPassesConstants))
    Homes.push_back(Space::Constant);
  const bool Possible = !Homes.empty() &&
                        (Uses.Lanes == 1 || !Wanted.Writable) &&
                        (!Wanted.Pointee || Wanted.Pointee->Static);

  LLVMContext &Context = M.getContext();
  auto *PointerTy = PointerType::get(Context, numberOf(Wanted.Typed));
  Constant *Pointer = ConstantPointerNull::get(PointerTy);
  int64_t Offset = Wanted.Skew;
  if (!Wanted.Nullable || (Possible && Rng.percent(75))) {
    Pointer = ConstantExpr::getPointerBitCastOrAddrSpaceCast(
        find(Rng.pick(Homes), Wanted, By).Global, PointerTy);
    if (!Wanted.Pointee)
      Offset += 4 * Rng.between(0, BufferWords - Wanted.Room);
  }
  return ConstantExpr::getGetElementPtr(
      Type::getInt8Ty(Context), Pointer,
      ConstantInt::getSigned(Type::getInt64Ty(Context), Offset));
}

} // namespace attune::fuzz

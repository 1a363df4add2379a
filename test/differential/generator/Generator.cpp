#include "generator/Generator.h"

#include "Toolchain.h"
#include "generator/Outputs.h"
#include "generator/Writer.h"
#include "generator/wave/Wave.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune::fuzz {
namespace {

constexpr unsigned LaunchesOfAKernel = 6;

Slot pointerFromHost(Program &P) {
  Kind K = P.Kinds.anyKind();
  if (K.Pointee ? !K.Pointee->Static : P.Uses.Records && P.Rng.percent(30))
    K.Pointee = &P.Kinds.staticShape();
  K.Room = K.Pointee ? 1 : K.Room;
  K.Spaces = Space::Global;
  K.Skew = 0;
  // Each lane will add its own offset.
  K.Nullable &= P.Uses.Lanes == 1;
  K.Typed = P.Rng.oneOf({Space::Generic, Space::Global});
  return {Slot::Pointer, K, P.Uses.Attributes && P.Rng.percent(50)};
}

Slot recordFromHost(Program &P) {
  Kind K = {.Spaces = Space::Private, .Pointee = &P.Kinds.staticShape()};
  if (P.Rng.percent(30))
    return {Slot::Aggregate, K};
  if (P.Uses.isAMDGPU()) {
    K.Spaces = Space::Constant;
    K.Typed = Space::Constant;
  } else {
    K.Writable = P.Rng.percent(70);
    K.Typed = P.Uses.isSPIRV() ? Space::Private : Space::Generic;
  }
  return {Slot::ByValue, K};
}

Function &declareKernel(Program &P, const Signature &Takes, bool Outside) {
  LLVMContext &Context = P.M.getContext();
  SmallVector<Type *> Parameters;
  for (const Slot &S : Takes.Parameters)
    Parameters.push_back(S.Holds == Slot::Aggregate ? S.Target.Pointee->Type
                                                    : P.Kinds.typeOf(S.Target));
  Parameters.append(2, Type::getInt32Ty(Context));
  Function &F = *Function::Create(
      FunctionType::get(Type::getVoidTy(Context), Parameters, false),
      GlobalValue::ExternalLinkage, "kernel", P.M);
  F.setCallingConv(P.Uses.isAMDGPU()  ? CallingConv::AMDGPU_KERNEL
                   : P.Uses.isSPIRV() ? CallingConv::SPIR_KERNEL
                                      : CallingConv::PTX_Kernel);
  if (P.Uses.Arithmetic)
    F.setConvergent();
  if (Outside)
    F.addFnAttr(OutsideAttribute);

  for (const auto [Index, S] : enumerate(Takes.Parameters)) {
    if (S.NoAlias)
      F.addParamAttr(Index, Attribute::NoAlias);
    if (S.Holds != Slot::ByValue)
      continue;
    Type *Record = S.Target.Pointee->Type;
    AttrBuilder Passing(Context);
    Passing.addAlignmentAttr(P.M.getDataLayout().getABITypeAlign(Record));
    P.Uses.isAMDGPU() ? Passing.addByRefAttr(Record)
                      : Passing.addByValAttr(Record);
    if (P.Uses.isNVPTX() && !S.Target.Writable)
      Passing.addAttribute("nvvm.grid_constant");
    F.addParamAttrs(Index, Passing);
  }
  return F;
}

Constant *argumentFor(Program &P, const Slot &S) {
  const Kind &K = S.Target;
  if (S.Holds != Slot::Pointer)
    return P.Memory.initialValue(K.Pointee, Author::Host);
  if (!S.NoAlias && (P.Uses.Lanes == 1 || !K.Writable))
    return P.Memory.initialPointer(K, Author::Host);
  return ConstantExpr::getPointerBitCastOrAddrSpaceCast(
      S.NoAlias ? &P.Memory.addExclusive(K)
                : P.Memory.find(Space::Global, K, Author::Host).Global,
      P.Kinds.typeOf(K));
}

void addLaunches(Program &P, const Function &Kernel, const Signature &Takes,
                 unsigned Lanes) {
  Type *Number = Type::getInt32Ty(P.M.getContext());
  SmallVector<Constant *> Rows;
  SmallVector<Constant *> Arguments;
  while (Rows.size() != LaunchesOfAKernel) {
    Arguments.clear();
    for (const Slot &S : Takes.Parameters)
      Arguments.push_back(argumentFor(P, S));
    Arguments.push_back(ConstantInt::get(Number, P.Rng.word()));
    Arguments.push_back(ConstantInt::get(Number, P.Rng.word()));
    Rows.push_back(ConstantStruct::getAnon(Arguments));
  }
  GlobalVariable &Table = P.Memory.addOutside(
      Kernel.getName() + ".launches", Space::Constant,
      *ConstantArray::get(ArrayType::get(Rows[0]->getType(), Rows.size()),
                          Rows));
  Table.addAttribute(LaunchesAttribute, Kernel.getName());
  Table.addAttribute(LanesAttribute, std::to_string(Lanes));
}

void addKernel(Program &P, std::deque<Writer> &Kernels, bool Outside) {
  Signature Takes;
  for (unsigned Count = P.Rng.below(3); Count != 0; --Count)
    Takes.Parameters.push_back(pointerFromHost(P));
  if (P.Uses.Records && P.Uses.KernelByValue)
    Takes.Parameters.push_back(recordFromHost(P));
  Function &Kernel = declareKernel(P, Takes, Outside);
  addLaunches(P, Kernel, Takes, P.Uses.Lanes);
  Kernels.emplace_back(P, Kernel, Life::Lane).writeKernel(Takes);
}

} // namespace

void generate(Module &M, const Dialect &Uses, Random &Rng) {
  setTarget(M, Uses.Target);
  // Until it is renumbered, a program for SPIR-V has AMDGPU's private space.
  if (Uses.isSPIRV())
    M.setDataLayout(M.getDataLayoutStr() + "-A5");
  Types Kinds(M.getContext(), Uses, Rng);
  Variables Memory(M, Uses, Rng);
  Type *Sums = ArrayType::get(Type::getInt32Ty(M.getContext()), Uses.Lanes);
  Program P = {
      M,
      Uses,
      Rng,
      Kinds,
      Memory,
      Memory.addOutside("sums", Space::Global, *Constant::getNullValue(Sums))};

  std::deque<Writer> Kernels;
  addKernel(P, Kernels, Uses.OutsideKernels && Rng.percent(15));
  if (Uses.OutsideKernels || Rng.percent(8))
    addKernel(P, Kernels, Uses.OutsideKernels);
  // Filling a variable may call for another one.
  while (any_of(Kernels, [](Writer &W) { return W.extendPrologue(); }))
    continue;

  if (Uses.Lanes == 1) {
    Function &Kernel = declareKernel(P, {}, /*Outside=*/false);
    addLaunches(P, Kernel, {}, 1);
    writeOutParameterKernel(P, Kernel);
  }
  if (Uses.WaveKernel) {
    Function &Kernel = declareKernel(P, {}, /*Outside=*/false);
    addLaunches(P, Kernel, {}, WaveLanes);
    writeWaveKernel(P, Kernel);
  }
  setChip(M, Uses.Chip);
}

} // namespace attune::fuzz

#include "executor/Device.h"

#include "llvm/IR/Function.h"
#include "llvm/IR/Instruction.h"
#include "llvm/Support/raw_ostream.h"

#include <fmt/core.h>

#include <cstdlib>

using namespace llvm;

namespace attune::fuzz {
namespace {

constexpr Word MostStepsOfALaunch = 2'000'000;
constexpr Word LargestObject = 1 << 20;

} // namespace

void Device::run(const Launch &Config, function_ref<void()> RunLane) {
  Current = Config;
  Steps = VolatileBytes = 0;
  UniformValues.clear();
  LaneValues.clear();
  Written.clear();
  Invariant.clear();
  LeftLockstep = false;
  Mem.useStackOf(0);
  const Word Stacks = Mem.top(Space::Private);
  const Word Parameters = Mem.top(Space::Parameter);
  for (Lane = 0; Lane != Config.Lanes; ++Lane) {
    Mem.useStackOf(Lane);
    RunLane();
    Mem.release(Space::Parameter, Parameters);
  }
  Mem.release(Space::Private, Stacks);
}

void Device::step(const Value *Where) {
  Running = Where;
  if (++Steps > MostStepsOfALaunch)
    trap("the launch does not end");
}

void Device::trap(StringRef Cause) const {
  errs() << "trap: " << Cause << '\n';
  if (const auto *I = dyn_cast_if_present<Instruction>(Running))
    errs() << fmt::format("  in lane {} of @{}:", Lane,
                          I->getFunction()->getName().str())
           << *I << '\n';
  else if (Running)
    errs() << fmt::format("  in lane {} on entry to @{}\n", Lane,
                          Running->getName().str());
  std::_Exit(EXIT_FAILURE);
}

Object *Device::objectHolding(Word Address, Word Size) {
  Object *Found = Mem.objectAt(Address);
  if (!Found || Size > Found->Start + Found->Bytes.size() - Address)
    return nullptr;
  return Found;
}

void Device::checkSpace(const Object &Target, const Access &How) const {
  // On AMDGPU, constant memory is a part of global memory.
  const Space Also =
      Mem.target() == Gpu::AMDGPU && Target.Home == Space::Constant
          ? Space::Global
          : Target.Home;
  if (How.Through != Space::Generic && How.Through != Target.Home &&
      How.Through != Also)
    trap(fmt::format("an access in space {} reaches {}, which is in space {}",
                     numberOf(How.Through), Target.Name,
                     numberOf(Target.Home)));

  auto IsRuledOut = [&](Space S) {
    return S != Space::Parameter && (How.RuledOut >> numberOf(S) & 1) != 0;
  };
  if (How.Through == Space::Generic && IsRuledOut(Target.Home) &&
      IsRuledOut(Also))
    trap(fmt::format("!noalias.addrspace rules out space {}, where {} is",
                     numberOf(Target.Home), Target.Name));

  if (How.Through == Space::Generic && Target.Home == Space::Private &&
      !Current.GenericReachesPrivate)
    trap("a generic access reaches private memory in a kernel marked "
         "amdgpu-no-flat-scratch-init");
}

void Device::checkInvariance(Word Address, Word Size, const Access &How) {
  if (!How.Writes && !How.Invariant)
    return;
  for (Word Byte = Address; Byte != Address + Size; ++Byte) {
    (How.Writes ? Written : Invariant).insert(Byte);
    if ((How.Writes ? Invariant : Written).contains(Byte))
      trap(fmt::format(
          "the launch writes {:#x}, which a load takes as invariant", Byte));
  }
}

uint8_t *Device::access(Word Pointer, Word Size, const Access &How) {
  const Word Address = generic(Pointer, How.Through);
  Object *Target = objectHolding(Address, Size);
  if (!Target)
    trap(fmt::format("no object holds the {} bytes at {:#x} in space {}", Size,
                     Pointer, numberOf(How.Through)));
  checkSpace(*Target, How);
  if (How.Writes && Target->ReadOnly)
    trap(fmt::format("a write to {}, which is read-only", Target->Name));
  if (Address % How.Alignment != 0)
    trap(fmt::format("{:#x} is not aligned to {}", Pointer, How.Alignment));
  if (Target->Home == Space::Global)
    checkInvariance(Address, Size, How);
  if (How.Volatile)
    VolatileBytes += Size;
  return Target->Bytes.data() + (Address - Target->Start);
}

Object &Device::allocate(Space Home, Word Size, Word Alignment) {
  if (Size > LargestObject)
    trap(fmt::format("{} bytes do not fit on the stack", Size));
  Object &New = Mem.allocate("a stack object", Home, Size, Alignment);
  fill(New.Bytes, Current.Fill);
  return New;
}

void Device::forget(Word Pointer, Space Of) {
  if (Object *Target = Mem.objectAt(generic(Pointer, Of)))
    fill(Target->Bytes, Current.Fill);
}

bool Device::staysInBounds(Word Pointer, Space Of, int64_t Offset) {
  const Word Address = generic(Pointer, Of);
  const Object *Base = Mem.objectAt(Address);
  return Offset == 0 || (Base && Base == Mem.objectAt(Address + Offset));
}

Word Device::check(Word Pointer, const Claims &Claimed) {
  // To attributes, null is 0 in every space.
  const bool IsNull = Pointer == 0;
  const Word Size = std::max(Claimed.Dereferenceable,
                             IsNull ? 0 : Claimed.DereferenceableOrNull);
  if (Size != 0 && !objectHolding(generic(Pointer, Claimed.Of), Size))
    trap(fmt::format("{:#x} in space {} is not dereferenceable({})", Pointer,
                     numberOf(Claimed.Of), Size));

  const bool FalselyNonNull = Claimed.NonNull && IsNull;
  if (!FalselyNonNull && Pointer % Claimed.Alignment == 0)
    return Pointer;
  if (Claimed.NoUndef)
    trap(fmt::format(
        "{:#x} in space {} is not {}", Pointer, numberOf(Claimed.Of),
        FalselyNonNull ? "nonnull"
                       : fmt::format("align {}", Claimed.Alignment)));
  return Garbage;
}

std::optional<Word> Device::disagreement(Word Key, Word Value) {
  const auto [First, FirstLane] =
      UniformValues.try_emplace(Key, Value, Lane).first->second;
  if (First == Value || FirstLane == Lane)
    return std::nullopt;
  return First;
}

void Device::expectUniform(Word Key, Word Value) {
  if (const std::optional<Word> Earlier = disagreement(Key, Value))
    trap(fmt::format("a uniform operand is {:#x} here and {:#x} in an earlier "
                     "lane",
                     Value, *Earlier));
}

void Device::checkClaim(Word Key, Word Value) {
  if (const std::optional<Word> Earlier = disagreement(Key, Value);
      Earlier && !LeftLockstep)
    trap(fmt::format("LLVM calls a value uniform that is {:#x} here and {:#x} "
                     "in an earlier lane",
                     Value, *Earlier));
}

void Device::assumeLockstep(Word Key, Word Value) {
  LeftLockstep |= disagreement(Key, Value).has_value();
}

Word Device::readLane(Word Key, Word Value, Word From) {
  LaneValues[{Key, Lane}] = Value;
  const auto Found = LaneValues.find({Key, From});
  if (Found == LaneValues.end())
    trap(fmt::format("lane {} has not been here", From));
  return Found->second;
}

} // namespace attune::fuzz

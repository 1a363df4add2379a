#include "target/Occupancy.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

/// The registers that one lane of each of a unit's waves has to share.
constexpr uint64_t RegistersOfLane = 512;
constexpr uint64_t MostRegisters = 255;

/// The numbers of an attribute such as "nvvm.maxntid"="16,16".
static SmallVector<uint16_t, 3> numbersOf(const Function &F, StringRef Name) {
  SmallVector<uint16_t, 3> Numbers;
  for (StringRef Text : split(F.getFnAttribute(Name).getValueAsString(), ','))
    if (uint16_t Number = 0; to_integer(Text.trim(), Number) && Number != 0)
      Numbers.push_back(Number);
  return Numbers;
}

static uint64_t productOf(const Function &F, StringRef Name) {
  uint64_t Product = 1;
  for (uint64_t Number : numbersOf(F, Name))
    Product = SaturatingMultiply(Product, Number);
  return Product;
}

Occupancy::Occupancy(const Module &M)
    : IsAMDGPU(M.getTargetTriple().isAMDGCN()) {}

/// From v40 on, AMDGPU's callees must save every other eight registers, and so
/// leave those out for as long as they can.
unsigned Occupancy::spanInCallee(unsigned Registers) const {
  constexpr unsigned FirstSaved = 40;
  return IsAMDGPU && Registers > FirstSaved ? 2 * Registers - FirstSaved
                                            : Registers;
}

unsigned Occupancy::mostRegisters(const Function &F) const {
  // A block's waves are spread over four units, and must all be resident.
  uint64_t Waves = 1;
  uint64_t Most = MostRegisters;
  if (IsAMDGPU) {
    auto Sizes = numbersOf(F, "amdgpu-flat-work-group-size");
    Waves = divideCeil(Sizes.empty() ? 1024 : Sizes.back(), 4 * 64);
    if (auto Asked = numbersOf(F, "amdgpu-waves-per-eu"); !Asked.empty())
      Waves = std::max<uint64_t>(Waves, Asked.front());
  } else {
    uint64_t Threads =
        std::max(productOf(F, "nvvm.maxntid"), productOf(F, "nvvm.reqntid"));
    Waves = divideCeil(
        SaturatingMultiply(Threads, productOf(F, "nvvm.minctasm")), 4 * 32U);
    if (auto Asked = numbersOf(F, "nvvm.maxnreg"); !Asked.empty())
      Most = Asked.front();
  }
  return std::clamp<uint64_t>(std::min(Most, RegistersOfLane / Waves),
                              freeRegisters(), MostRegisters);
}

} // namespace attune

#include "executor/ProgramState.h"

#include <fmt/core.h>

#include <cstring>

using namespace llvm;

namespace attune::fuzz {

ProgramState::ProgramState(const Module &M, HostModule &Host)
    : Host(Host), Layout(M.getDataLayout()), Mem(Host.device().memory()) {
  for (const GlobalVariable &G : M.globals()) {
    Object *Storage = Mem.objectAt(Host.addressOf(G));
    if (!Storage)
      continue;
    if (isa<UndefValue>(G.getInitializer()))
      Uninitialized.push_back(Storage);
    else
      Initialized.emplace_back(Storage, Host.bytesOf(*G.getInitializer()));
    if (!G.hasLocalLinkage() && Storage->Home == Space::Global &&
        !G.isConstant())
      Visible[Storage->Name] = {Storage, G.getValueType()};
  }
}

void ProgramState::reset(uint8_t Fill) {
  for (Object *Storage : Uninitialized)
    fill(Storage->Bytes, Fill);
  for (auto &[Storage, Bytes] : Initialized)
    copy(Bytes, Storage->Bytes.begin());
}

void ProgramState::observe(StringRef Heading, Observations &Seen) const {
  for (const auto &[Name, Variable] : Visible) {
    std::string Line = fmt::format("{}: {} =", Heading.str(), Name);
    describe(Variable.second, Variable.first->Bytes.data(), Line);
    Seen.push_back(std::move(Line));
  }
}

/// Going by the type leaves out padding, and tells pointers from numbers.
void ProgramState::describe(Type *T, const uint8_t *Bytes,
                            std::string &Line) const {
  if (auto *Struct = dyn_cast<StructType>(T)) {
    for (const auto [Member, Offset] :
         zip(Struct->elements(),
             Layout.getStructLayout(Struct)->getMemberOffsets()))
      describe(Member, Bytes + Offset.getFixedValue(), Line);
    return;
  }
  if (auto *Array = dyn_cast<ArrayType>(T)) {
    const Word Stride = Layout.getTypeAllocSize(Array->getElementType());
    for (Word Index = 0; Index != Array->getNumElements(); ++Index)
      describe(Array->getElementType(), Bytes + Index * Stride, Line);
    return;
  }
  const Word Size = Layout.getTypeStoreSize(T);
  for (Word Offset = 0; Offset < Size; Offset += sizeof(Word)) {
    Word Bits = 0;
    std::memcpy(&Bits, Bytes + Offset, std::min(Size - Offset, sizeof(Word)));
    Line += ' ';
    Line += T->isPointerTy()
                ? nameOf(Mem.cast(Bits, Host.spaceOf(*T), Space::Generic))
                : std::to_string(Bits);
  }
}

std::string ProgramState::nameOf(Word Address) const {
  // A pointer may be a few times 4 GiB away from its object.
  const int64_t Far = SignExtend64<12>(Address >> 32);
  const Word Near = Address - (static_cast<Word>(Far) << 32);
  const std::string Distance = Far == 0 ? "" : fmt::format("{:+}*2^32", Far);
  const Space Window = Memory::windowOf(Near);
  if (Window == Space::Private || Window == Space::Parameter)
    return "stack" + Distance;
  if (const Object *Target = Mem.objectAt(Near))
    return fmt::format("{}+{}{}", Target->Name, Near - Target->Start, Distance);
  return fmt::format("{:#x}", Address);
}

} // namespace attune::fuzz

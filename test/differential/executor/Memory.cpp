#include "executor/Memory.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

#include <array>

using namespace llvm;

namespace attune::fuzz {
namespace {

constexpr std::array Windows = {Space::Generic, Space::Global,
                                Space::Shared,  Space::Constant,
                                Space::Private, Space::Parameter};
constexpr Word WindowDistance = Word{1} << 44;
constexpr Word OffsetMask = 0xFFFFFFFF;
/// Null in AMDGPU's shared and private spaces, and so in SPIR-V on such a chip.
constexpr Word NarrowNull = OffsetMask;
/// Set in SPIR-V's offsets: LLVM takes no object to be at 0 in its private
/// space.
constexpr Word NotNull = Word{1} << 40;
/// Left free after each object, so that an overrun meets no neighbour.
constexpr Word Gap = 64;

Word baseOf(Space S) {
  return (find(Windows, S) - Windows.begin()) * WindowDistance;
}

} // namespace

Object &Memory::allocate(StringRef Name, Space Home, Word Size,
                         Word Alignment) {
  // No more aligned than was asked for, so that a false claim shows.
  Word Start = top(Home);
  if (Start != startOf(Home))
    Start = alignTo(Start + Gap, 2 * Alignment, Alignment);
  return Objects[Start] = {.Name = Name.str(),
                           .Home = Home,
                           .Start = Start,
                           .Bytes = std::vector<uint8_t>(Size)};
}

Word Memory::top(Space Home) const {
  auto Next = Objects.lower_bound(baseOf(Home) + WindowDistance);
  if (Next == Objects.begin())
    return startOf(Home);
  const Object &Last = std::prev(Next)->second;
  return std::max(startOf(Home), Last.Start + Last.Bytes.size());
}

void Memory::release(Space Home, Word Top) {
  Objects.erase(Objects.lower_bound(Top),
                Objects.lower_bound(baseOf(Home) + WindowDistance));
}

Object *Memory::objectAt(Word Address) {
  auto Next = Objects.upper_bound(Address);
  if (Next == Objects.begin())
    return nullptr;
  Object &Found = std::prev(Next)->second;
  return Address - Found.Start <= Found.Bytes.size() ? &Found : nullptr;
}

Space Memory::windowOf(Word Address) {
  const Word Index = (Address + WindowDistance / 2) / WindowDistance;
  return Index < Windows.size() ? Windows.at(Index) : Space::Generic;
}

Word Memory::cast(Word Pointer, Space From, Space To) const {
  return fromGeneric(toGeneric(Pointer, From), To);
}

Word Memory::startOf(Space S) const {
  return baseOf(S) + (S == Space::Private ? OwnStack : 0);
}

bool Memory::usesOffsets(Space S) const {
  if (S == Space::Constant)
    return Target == Gpu::NVPTX;
  return S != Space::Generic && S != Space::Global;
}

Word Memory::toGeneric(Word Pointer, Space From) const {
  if (!usesOffsets(From))
    return Pointer;
  if (Target != Gpu::NVPTX && Pointer == NarrowNull)
    return 0;
  return startOf(From) + (Pointer & OffsetMask);
}

Word Memory::fromGeneric(Word Address, Space To) const {
  if (!usesOffsets(To))
    return Address;
  // NVPTX does not test for null, which thus becomes the first object.
  if (Address == 0)
    return Target != Gpu::NVPTX ? NarrowNull : 0;
  const Space Window = windowOf(Address);
  const bool Foreign = Window != To && Window != Space::Generic;
  return ((Foreign ? Garbage : Address) & OffsetMask) |
         (Target == Gpu::SPIRV ? NotNull : 0);
}

} // namespace attune::fuzz

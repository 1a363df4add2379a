#ifndef ATTUNE_ADDRESS_SPACE_INFER_PATH_H
#define ATTUNE_ADDRESS_SPACE_INFER_PATH_H

#include "address-space/infer/Offsets.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/Allocator.h"
#include "llvm/Support/raw_ostream.h"

namespace llvm {
class MDNode;
} // namespace llvm

namespace attune {

/// What a step wants to know of its slot in memory.
enum class Want : uint8_t {
  /// The pointers that are stored there.
  Stores,
  /// What is done with the pointers that are loaded from there.
  Loads,
};

/// One step on the way from a value to a generic pointer that it holds or
/// reaches. The first step names a pointer slot within the value itself, which
/// may be a struct or a vector. Each further step names a slot in memory,
/// relative to the pointer before it. So `closure->span->data` is three steps.
struct Step {
  Offsets At;
  /// Of the slot, in bytes.
  uint8_t Width = 0;
  Want Wanted = Want::Stores;
  /// The TBAA tag of the access that asks, if it accesses this very memory.
  const llvm::MDNode *Tag = nullptr;
  const Step *Next = nullptr;

  bool operator==(const Step &) const = default;

  unsigned length() const { return Next ? 1 + Next->length() : 1; }

  /// As in " -> 8 -> 0", and nothing for a plain pointer.
  void print(llvm::raw_ostream &OS) const {
    if (At != Offsets())
      OS << " at " << At.str();
    for (const Step *Slot = Next; Slot; Slot = Slot->Next)
      OS << (Slot->Wanted == Want::Loads ? " -> loads of " : " -> ")
         << Slot->At.str();
  }
};

/// Gives equal paths one address, so that they can be details of a position.
class PathTable {
public:
  const Step *get(const Step &Path) {
    if (auto Found = Steps.find(&Path); Found != Steps.end())
      return *Found;
    return *Steps.insert(new (Arena) Step(Path)).first;
  }

private:
  struct ByValue : llvm::DenseMapInfo<const Step *> {
    static unsigned getHashValue(const Step *S) {
      uint64_t Hash = S->At.hash() + S->Width + static_cast<int>(S->Wanted);
      for (const void *Part : {static_cast<const void *>(S->Tag),
                               static_cast<const void *>(S->Next)})
        Hash = (Hash ^ reinterpret_cast<uintptr_t>(Part)) * 0x9e3779b97f4a7c15;
      return Hash >> 32;
    }
    static bool isEqual(const Step *L, const Step *R) {
      auto IsStep = [](const Step *S) {
        return S != getEmptyKey() && S != getTombstoneKey();
      };
      return L == R || (IsStep(L) && IsStep(R) && *L == *R);
    }
  };

  llvm::BumpPtrAllocator Arena;
  llvm::DenseSet<const Step *, ByValue> Steps;
};

} // namespace attune

#endif

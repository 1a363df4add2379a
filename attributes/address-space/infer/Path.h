#ifndef ATTUNE_ADDRESS_SPACE_INFER_PATH_H
#define ATTUNE_ADDRESS_SPACE_INFER_PATH_H

#include "address-space/infer/Offsets.h"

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
  /// The TBAA tag of the access that asks; null if that accesses only a copy.
  const llvm::MDNode *Tag = nullptr;
  const Step *Next = nullptr;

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

/// Uniques paths, so that a path's address can be the detail of a position.
class PathTable {
public:
  const Step *get(const Step &Path) {
    Node Wanted{{}, Path};
    llvm::FoldingSetNodeID ID;
    Wanted.Profile(ID);
    void *Place = nullptr;
    Node *Found = Steps.FindNodeOrInsertPos(ID, Place);
    if (!Found)
      Steps.InsertNode(Found = new (Arena) Node(Wanted), Place);
    return &Found->Path;
  }

private:
  struct Node : llvm::FoldingSetNode {
    Step Path;
    // NOLINTNEXTLINE(readability-identifier-naming): LLVM looks it up.
    void Profile(llvm::FoldingSetNodeID &ID) const {
      Path.At.addTo(ID);
      ID.AddInteger(Path.Width << 1 | static_cast<int>(Path.Wanted));
      ID.AddPointer(Path.Tag);
      ID.AddPointer(Path.Next);
    }
  };

  llvm::BumpPtrAllocator Arena;
  llvm::FoldingSet<Node> Steps;
};

} // namespace attune

#endif

#ifndef ATTUNE_DIFFERENTIAL_EXECUTOR_MEMORY_H
#define ATTUNE_DIFFERENTIAL_EXECUTOR_MEMORY_H

#include "Gpu.h"

#include <map>
#include <string>
#include <vector>

namespace attune::fuzz {

/// A pointer of any space, or an integer, widened with zeros.
using Word = uint64_t;

/// Stands for poison. As an address it is misaligned and outside every object.
constexpr Word Garbage = 0x0BAD0BAD0BAD0BAD;

struct Object {
  std::string Name;
  Space Home = Space::Global;
  bool ReadOnly = false;
  /// The generic address of the first byte.
  Word Start = 0;
  std::vector<uint8_t> Bytes;
};

/// The objects of a GPU, and the arithmetic of pointers to them.
///
/// Each space is a window of the generic space. A pointer to shared or private
/// memory, and on NVPTX to constant memory, is a 32-bit offset into its window,
/// and the first object lies at offset 0. Other pointers equal generic ones.
class Memory {
public:
  Memory(Gpu Target, bool SharesStacks)
      : Target(Target), SharesStacks(SharesStacks) {}

  Gpu target() const { return Target; }
  /// Whether each lane's stack has generic addresses of its own, and lasts for
  /// the whole launch. A private pointer names no lane even then.
  bool sharesStacks() const { return SharesStacks; }
  /// Lanes must come in order.
  void useStackOf(Word Lane) { OwnStack = SharesStacks ? Lane << 32 : 0; }

  Object &allocate(llvm::StringRef Name, Space Home, Word Size, Word Alignment);
  /// The end of the last object in \p Home.
  Word top(Space Home) const;
  /// Frees the objects that were allocated since top() gave \p Top.
  void release(Space Home, Word Top);

  /// The object that the generic \p Address is in or just past, or null.
  Object *objectAt(Word Address);
  /// The space whose window is nearest to the generic \p Address, or Generic.
  static Space windowOf(Word Address);

  /// `addrspacecast`. A pointer that belongs to another space becomes garbage.
  Word cast(Word Pointer, Space From, Space To) const;

private:
  Word startOf(Space S) const;
  bool usesOffsets(Space S) const;
  Word toGeneric(Word Pointer, Space From) const;
  Word fromGeneric(Word Address, Space To) const;

  Gpu Target;
  bool SharesStacks;
  /// Where in its window the stack of the running lane starts.
  Word OwnStack = 0;
  std::map<Word, Object> Objects;
};

} // namespace attune::fuzz

#endif

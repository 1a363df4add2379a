#ifndef ATTUNE_DIFFERENTIAL_EXECUTOR_DEVICE_H
#define ATTUNE_DIFFERENTIAL_EXECUTOR_DEVICE_H

#include "executor/Memory.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLFunctionalExtras.h"

#include <optional>

namespace llvm {
class Value;
} // namespace llvm

namespace attune::fuzz {

/// What an instruction does with one of its address operands.
struct Access {
  Space Through = Space::Generic;
  Word Alignment = 1;
  bool Writes = false;
  bool Volatile = false;
  /// It is a load with `!invariant.load`.
  bool Invariant = false;
  /// Bit N is set if `!noalias.addrspace` rules out space N.
  Word RuledOut = 0;
};

/// What attributes claim about a pointer parameter or result.
struct Claims {
  Space Of = Space::Generic;
  Word Alignment = 1;
  Word Dereferenceable = 0;
  Word DereferenceableOrNull = 0;
  bool NonNull = false;
  bool NoUndef = false;
};

struct Launch {
  unsigned Lanes = 1;
  /// The id of the first.
  unsigned FirstLane = 0;
  /// The byte that uninitialized memory holds.
  uint8_t Fill = 0;
  /// False for a kernel marked "amdgpu-no-flat-scratch-init".
  bool GenericReachesPrivate = true;
};

/// The GPU as lowered code sees it: each operation that the host's instructions
/// cannot stand in for, with its checks.
class Device {
public:
  Device(Gpu Target, bool SharesStacks) : Mem(Target, SharesStacks) {}

  Memory &memory() { return Mem; }
  Word lane() const { return Lane; }
  Word laneId() const { return Current.FirstLane + Lane; }
  Word volatileBytes() const { return VolatileBytes; }

  /// Calls \p RunLane for one lane after the other.
  void run(const Launch &Config, llvm::function_ref<void()> RunLane);

  /// Notes which instruction or function is running, and bounds the run.
  void step(const llvm::Value *Where);
  /// Reports undefined behaviour on stderr and ends the process.
  [[noreturn]] void trap(llvm::StringRef Cause) const;

  /// Where the host keeps the \p Size bytes at \p Pointer.
  uint8_t *access(Word Pointer, Word Size, const Access &How);
  /// A new uninitialized object, which lives until it is released or the lane
  /// ends.
  Object &allocate(Space Home, Word Size, Word Alignment);
  /// Makes the object at \p Pointer uninitialized.
  void forget(Word Pointer, Space Of);

  bool staysInBounds(Word Pointer, Space Of, int64_t Offset);
  /// \p Pointer if \p Claimed holds of it, and otherwise poison or a trap.
  Word check(Word Pointer, const Claims &Claimed);
  /// Traps if another lane had another \p Value under the same \p Key.
  void expectUniform(Word Key, Word Value);
  /// The same for a value that only LLVM calls uniform.
  void checkClaim(Word Key, Word Value);
  /// Ends such checks for this launch if lanes disagree on \p Value.
  void assumeLockstep(Word Key, Word Value);
  /// The \p Value that lane \p From, which must have run, had under \p Key.
  Word readLane(Word Key, Word Value, Word From);

private:
  Word generic(Word Pointer, Space Of) const {
    return Mem.cast(Pointer, Of, Space::Generic);
  }
  Object *objectHolding(Word Address, Word Size);
  /// The value of an earlier lane under \p Key, if it is not \p Value.
  std::optional<Word> disagreement(Word Key, Word Value);
  void checkSpace(const Object &Target, const Access &How) const;
  void checkInvariance(Word Address, Word Size, const Access &How);

  Memory Mem;
  Launch Current;
  Word Lane = 0;
  Word Steps = 0;
  Word VolatileBytes = 0;
  const llvm::Value *Running = nullptr;
  /// By key: the first value, and the lane that had it.
  std::map<Word, std::pair<Word, Word>> UniformValues;
  /// By key and lane.
  std::map<std::pair<Word, Word>, Word> LaneValues;
  bool LeftLockstep = false;
  /// The bytes of global memory that this launch wrote, or took as invariant.
  llvm::DenseSet<Word> Written, Invariant;
};

} // namespace attune::fuzz

#endif

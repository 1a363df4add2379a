// Estimates register pressure as a linear-scan allocator sees it: instructions
// stand in one row, and a value is live from its definition to its last use, or
// to the end of a loop that uses it.
//
// Irreducible loops do not count. A state machine falls into many nested ones,
// by which every state would be hot and every value live throughout.

#ifndef ATTUNE_OUT_ARGUMENT_COST_PRESSURE_H
#define ATTUNE_OUT_ARGUMENT_COST_PRESSURE_H

#include "ir/LoopForest.h"

#include <vector>

namespace attune {

/// For each point of a function, the change in the number of live words.
using LiveChanges = std::vector<int>;

/// A read or write of one word of a variable.
struct WordAccess {
  int64_t Word;
  /// Null for a write on entry, or a read on return.
  const llvm::Instruction *By;
  bool IsWrite;
};

class Pressure {
public:
  /// \p Size is the number of instructions in \p F.
  Pressure(const llvm::Function &F, uint64_t Size);

  /// For a call, or an access that may be to the stack. Zero if unreachable.
  unsigned pointOf(const llvm::Instruction &I) const;
  /// How often \p I is guessed to run for each call, by its loop depth.
  double frequencyOf(const llvm::Instruction &I) const;
  /// The sum of all frequencies.
  double work() const { return Work; }

  /// The live words of the SSA values.
  const LiveChanges &ofValues() const { return OfValues; }
  /// Adds the words that a variable keeps live, once it has left memory.
  void addVariable(llvm::ArrayRef<WordAccess> Accesses, LiveChanges &To) const;

private:
  class ValueRanges;

  Pressure(const llvm::Function &F, uint64_t Size, const FlowGraph &Flow);
  double frequencyOf(const llvm::BasicBlock &Block) const;
  /// \p Point is that of a use in \p Block. \p Definition is null on entry.
  unsigned endOfRange(const llvm::Instruction *Definition,
                      const llvm::BasicBlock &Block, unsigned Point) const;

  LoopForest Loops;
  /// Sorted by address, in a third of the memory of a map.
  std::vector<std::pair<const llvm::Instruction *, unsigned>> Points;
  /// By the number of the loop, the point after its last instruction.
  std::vector<unsigned> LoopEnds;
  /// Likewise its depth in reducible loops.
  std::vector<unsigned> Depths;
  LiveChanges OfValues;
  double Work = 0;
};

} // namespace attune

#endif

// Estimates register pressure as a linear-scan allocator sees it: instructions
// stand in one row, and a value is live from its definition to its last use, or
// to the end of a loop that uses it.

#ifndef ATTUNE_OUT_ARGUMENT_COST_PRESSURE_H
#define ATTUNE_OUT_ARGUMENT_COST_PRESSURE_H

#include "llvm/Analysis/LoopInfo.h"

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
  explicit Pressure(const llvm::Function &F);

  /// Zero for an unreachable instruction.
  unsigned pointOf(const llvm::Instruction &I) const {
    return Points.lookup(&I);
  }
  /// How often \p I is guessed to run for each call, by its loop depth.
  double frequencyOf(const llvm::Instruction &I) const;
  /// The sum of all frequencies.
  double work() const { return Work; }

  /// The live words of the SSA values.
  const LiveChanges &ofValues() const { return OfValues; }
  /// Adds the words that a variable keeps live, once it has left memory.
  void addVariable(llvm::ArrayRef<WordAccess> Accesses, LiveChanges &To) const;

private:
  void addValue(const llvm::Value &V, const llvm::Instruction *Definition,
                const llvm::DataLayout &Layout);
  unsigned endOfRange(const llvm::Instruction *Definition,
                      const llvm::Instruction &Use) const;

  llvm::LoopInfo Loops;
  llvm::DenseMap<const llvm::Instruction *, unsigned> Points;
  llvm::DenseMap<const llvm::Loop *, unsigned> LoopEnds;
  LiveChanges OfValues;
  double Work = 0;
};

} // namespace attune

#endif

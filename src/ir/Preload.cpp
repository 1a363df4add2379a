#include "ir/Preload.h"

#include "llvm/IR/BasicBlock.h"
#include "llvm/IR/Instruction.h"

using namespace llvm;

namespace attune {

/// About as many cache misses as a core keeps in flight.
constexpr size_t ParallelWalks = 16;

void prefetch(const Instruction &I) {
  // The last operand lies just before an instruction, the list links inside it.
  const auto *Start = reinterpret_cast<const char *>(&I);
  __builtin_prefetch(Start - sizeof(Use));
  __builtin_prefetch(Start + sizeof(Use));
}

void preload(ArrayRef<const BasicBlock *> Blocks) {
  using Cursor = BasicBlock::const_iterator;
  SmallVector<std::pair<Cursor, Cursor>, ParallelWalks> Walks;
  do {
    while (!Blocks.empty() && Walks.size() != ParallelWalks) {
      const BasicBlock &Block = *Blocks.consume_front();
      Walks.emplace_back(Block.begin(), Block.end());
    }
    erase_if(Walks, [](const auto &Walk) { return Walk.first == Walk.second; });
    for (auto &[At, End] : Walks)
      if (++At != End)
        prefetch(*At);
  } while (Walks.size() > 1 || !Blocks.empty());
}

} // namespace attune

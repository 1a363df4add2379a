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
  } while (!Walks.empty() || !Blocks.empty());
}

void forEachBlockOf(ArrayRef<const Instruction *> Instructions,
                    function_ref<void(ArrayRef<const Instruction *>)> Visit) {
  size_t First = 0;
  for (size_t Next = 1; Next <= Instructions.size(); ++Next) {
    if (Next + ParallelWalks < Instructions.size())
      prefetch(*Instructions[Next + ParallelWalks]);
    if (Next == Instructions.size() ||
        Instructions[Next]->getParent() != Instructions[First]->getParent()) {
      Visit(Instructions.slice(First, Next - First));
      First = Next;
    }
  }
}

} // namespace attune

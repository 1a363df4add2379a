// Instructions that LLVM wrongly calls uniform, even outside loops. They are
// hidden for the same reason as the values in DivergentLoopExit.cpp.

#include "ir/Releases.h"
#include "target/guards/Guards.h"
#include "target/guards/Hiding.h"

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Instruction.h"

using namespace llvm;

namespace attune {

void guardUniformMaskedLoads(GuardedFunction &In, GuardLog &Log) {
  if (In.MaskedLoads.empty())
    return;
  DivergenceSearch Lasting(In.target(), outlastsInlining);
  for (Instruction *Load : In.MaskedLoads) {
    if (allUsesAreHidden(*Load) || Lasting.reachesSource(*Load))
      continue;
    hideResult(*Load);
    Log.note(*Load, "this load may be from each lane's own memory");
  }
}

void guardUniformLaneMasks(GuardedFunction &In, GuardLog &Log) {
  for (Instruction *Masked : In.LaneMasks) {
    if (allUsesAreHidden(*Masked) || stockUniformityOf(*Masked, In.target()) !=
                                         StockUniformity::AlwaysUniform)
      continue;
    hideResult(*Masked);
    Log.note(*Masked, "this mask of the lane id may differ by lane");
  }
}

} // namespace attune

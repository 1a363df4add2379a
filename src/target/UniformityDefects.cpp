#include "target/UniformityDefects.h"

#include "target/Space.h"

#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace attune {

bool mayMaskLaneIdByVariable(const Instruction &I) {
  const Value *Mask = nullptr;
  return match(&I, m_c_And(m_Intrinsic<Intrinsic::amdgcn_workitem_id_x>(),
                           m_Value(Mask))) &&
         !isa<Constant>(Mask);
}

bool isMaskedLoadOfLaneMemory(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call &&
         is_contained({Intrinsic::masked_load, Intrinsic::masked_gather,
                       Intrinsic::masked_expandload},
                      Call->getIntrinsicID()) &&
         is_contained(
             {NativeSpaces.genericSpace(),
              NativeSpaces.numberOf(Space::Private)},
             Call->getArgOperand(0)->getType()->getPointerAddressSpace());
}

} // namespace attune

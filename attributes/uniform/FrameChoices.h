// Outside kernels, LLVM 22's AMDGPU back end overwrites the condition of a
// scalar select while it computes a frame address for one of the arms. So a
// parameter must not become scalar if it could make such a select scalar.

#ifndef ATTUNE_UNIFORM_FRAMECHOICES_H
#define ATTUNE_UNIFORM_FRAMECHOICES_H

namespace llvm {
class Argument;
} // namespace llvm

namespace attune {

class Body;

/// Whether the function has a select of a frame address, or something that a
/// later pass may turn into one.
bool mayChooseFrameAddress(Body &In);

/// Whether a branch or a select may become scalar if \p Param does.
bool mayDecideCondition(const llvm::Argument &Param, Body &In);

} // namespace attune

#endif

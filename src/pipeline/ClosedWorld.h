#ifndef ATTUNE_PIPELINE_CLOSEDWORLD_H
#define ATTUNE_PIPELINE_CLOSEDWORLD_H

namespace llvm {
class Module;
} // namespace llvm

namespace attune {

/// Makes the device functions of a GPU module internal, and deletes those that
/// nothing uses. Returns whether that changed \p M.
bool closeWorld(llvm::Module &M);

} // namespace attune

#endif

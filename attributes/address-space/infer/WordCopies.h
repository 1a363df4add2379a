// Lanes often copy a struct together, each one word of it:
//
//   ((int *)&Shared)[Lane] = ((const int *)Global)[Lane];
//   __syncthreads();
//
// That violates strict aliasing, but the barrier makes it work under nvcc and
// stock LLVM. So we ignore the TBAA tags of such accesses.

#ifndef ATTUNE_ADDRESS_SPACE_INFER_WORDCOPIES_H
#define ATTUNE_ADDRESS_SPACE_INFER_WORDCOPIES_H

namespace llvm {
class Instruction;
} // namespace llvm

namespace attune {

/// Whether \p Access may be the load or the store of such a copy.
bool mayCopyPointerByWords(const llvm::Instruction &Access);

/// Whether \p Write may be the store of such a copy from shared or private
/// memory. Only such a struct can hold a pointer that the host did not write.
bool mayCopyDevicePointerByWords(const llvm::Instruction &Write);

} // namespace attune

#endif

#ifndef ATTUNE_ADDRESS_SPACE_HOST_CONSTANTESCAPE_H
#define ATTUNE_ADDRESS_SPACE_HOST_CONSTANTESCAPE_H

namespace llvm {
class Module;
} // namespace llvm

namespace attune {

/// Whether any function of \p M may store the address of a variable in constant
/// memory, or give it to code that could. Global memory outlives a launch, and
/// so does such an address: another kernel may find it there.
bool mayStoreConstantAddress(const llvm::Module &M);

} // namespace attune

#endif

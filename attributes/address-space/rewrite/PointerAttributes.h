#ifndef ATTUNE_ADDRESS_SPACE_REWRITE_POINTERATTRIBUTES_H
#define ATTUNE_ADDRESS_SPACE_REWRITE_POINTERATTRIBUTES_H

#include "address-space/rewrite/SpaceEdits.h"
#include "manifest/Signature.h"

#include "llvm/IR/Attributes.h"

namespace attune {

llvm::AttributeList narrowedAttributes(llvm::LLVMContext &Context,
                                       llvm::AttributeList Attributes,
                                       unsigned Operand, const NewSpace &How);

Signature retypedSignature(llvm::FunctionType &Old, const SpaceEdits &Edits,
                           const GpuTarget &Target);

/// At link time, the target may already have inferred attributes that say a
/// function and its callees never cast to the generic space. Drops those that
/// the new \p Casts falsify. Call it once all calls are final.
void dropFalsifiedAttributes(llvm::ArrayRef<llvm::Instruction *> Casts,
                             const GpuTarget &Target);

} // namespace attune

#endif

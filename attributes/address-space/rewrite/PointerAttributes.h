#ifndef ATTUNE_ADDRESS_SPACE_REWRITE_POINTERATTRIBUTES_H
#define ATTUNE_ADDRESS_SPACE_REWRITE_POINTERATTRIBUTES_H

#include "manifest/Signature.h"

#include "llvm/IR/Attributes.h"

namespace attune {

struct NewSpace;
struct SpaceEdits;

/// \p Attributes without those that a narrowed operand of an access loses.
llvm::AttributeList narrowedAttributes(llvm::LLVMContext &Context,
                                       llvm::AttributeList Attributes,
                                       unsigned Operand, const NewSpace &How);

Signature retypedSignature(llvm::FunctionType &Old, const SpaceEdits &Edits);

} // namespace attune

#endif

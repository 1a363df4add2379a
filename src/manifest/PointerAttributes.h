#ifndef ATTUNE_MANIFEST_POINTERATTRIBUTES_H
#define ATTUNE_MANIFEST_POINTERATTRIBUTES_H

#include "llvm/IR/Attributes.h"

namespace llvm {
class FunctionType;
} // namespace llvm

namespace attune {

struct Narrowing;
struct SpaceEdits;

/// \p Attributes without those that a narrowed operand of an access loses.
llvm::AttributeList narrowedAttributes(llvm::LLVMContext &Context,
                                       llvm::AttributeList Attributes,
                                       unsigned Operand, const Narrowing &How);

/// The attributes of a function, or of a call to it, after \p Edits have given
/// it \p Signature.
llvm::AttributeList retypedAttributes(llvm::AttributeList Attributes,
                                      const llvm::FunctionType &Signature,
                                      const SpaceEdits &Edits);

} // namespace attune

#endif

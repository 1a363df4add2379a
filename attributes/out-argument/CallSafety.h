#ifndef ATTUNE_OUT_ARGUMENT_CALLSAFETY_H
#define ATTUNE_OUT_ARGUMENT_CALLSAFETY_H

#include "out-argument/OutputContext.h"
#include "out-argument/usage/AAParameterUsage.h"

namespace attune {

/// One call operand that points into an object.
struct PassedObject {
  const llvm::Use *Operand;
  int64_t Offset;
  llvm::ArrayRef<OutputField> Fields;
  const AAParameterUsage *Receiver;
};

/// Why copying the fields in and out at each call is unsafe for an object that
/// does not escape. \p Size is the object's size, if it is an alloca.
Objection againstCopyingAtCalls(OutputContext &Context,
                                llvm::ArrayRef<PassedObject> Passed,
                                std::optional<uint64_t> Size);

/// Whether each in-out field preserves what the object's own \p Accesses and
/// the other calls store in its bytes. A wider field would spread poison
/// between values, and an integer would lose a pointer's provenance.
bool keepsOldValues(llvm::ArrayRef<PassedObject> Passed,
                    llvm::ArrayRef<Shape::Part> Accesses,
                    const llvm::DataLayout &Layout);

bool passesNull(const CallSite &Site, const llvm::Argument &Param);

/// Why the callee's stores through \p Param cannot sink to after the call
/// \p Site, when they go to memory that is not promoted.
Objection againstLateStore(const Attributor &A, const CallSite &Site,
                           const llvm::Argument &Param);

/// Whether \p Site can pass \p Fields in and out as its callee expects them.
bool isCompatible(OutputContext &Context, const CallSite &Site,
                  llvm::ArrayRef<OutputField> Fields);

} // namespace attune

#endif

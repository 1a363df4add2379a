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
  const Usage *InCallee;
};

/// Why the callees cannot each work on a copy of their part of an object that
/// no one else can reach. \p Size is the object's, if it is an alloca.
Objection againstCopyingAtCalls(llvm::ArrayRef<PassedObject> Passed,
                                std::optional<uint64_t> Size);

/// Whether a field that goes in and comes out again holds what the object's own
/// \p Accesses, and the other calls, keep in its bytes. A wider value would
/// spread the poison of one to another, and an integer would lose a pointer.
bool keepsOldValues(llvm::ArrayRef<PassedObject> Passed,
                    llvm::ArrayRef<Shape::Part> Accesses,
                    const llvm::DataLayout &Layout);

/// Why \p Site cannot make its callee's stores through \p Param after the call,
/// to memory that others may reach.
Objection againstLateStore(const Attributor &A, const CallSite &Site,
                           const llvm::Argument &Param);

/// Whether \p Site can pass \p Fields in and out as its callee expects them.
bool isCompatible(OutputContext &Context, const CallSite &Site,
                  llvm::ArrayRef<OutputField> Fields);

} // namespace attune

#endif

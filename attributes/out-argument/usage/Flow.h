#ifndef ATTUNE_OUT_ARGUMENT_USAGE_FLOW_H
#define ATTUNE_OUT_ARGUMENT_USAGE_FLOW_H

#include "out-argument/usage/AAParameterUsage.h"

namespace attune {

/// Puts the \p Events of \p Param in the order of its function's control flow,
/// with each callee in its assumed state.
Usage usageOf(const llvm::Argument &Param,
              llvm::ArrayRef<AAParameterUsage::Event> Events,
              bool TestsForNull);

} // namespace attune

#endif

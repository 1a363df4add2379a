#ifndef ATTUNE_DIFFERENTIAL_GENERATOR_DECLARATIONS_H
#define ATTUNE_DIFFERENTIAL_GENERATOR_DECLARATIONS_H

#include "generator/Program.h"

namespace attune::fuzz {

/// A function of random linkage, as yet without a body, that \p Caller can
/// name.
llvm::Function &declareRoutine(Program &P, const Signature &Takes,
                               Author Caller);

/// An outside function that the linker prefers to \p Weak.
llvm::Function &declareReplacement(llvm::Function &Weak);

/// An outside function that takes a function like \p Callee and its operands,
/// and calls it. Most say so with `!callback`. If it \p Swaps, it passes the
/// first two operands in the other order.
llvm::Function &defineBroker(Program &P, const llvm::Function &Callee,
                             bool Swaps);

/// An external or outside function whose pointer parameter is `returned`.
llvm::Function &defineIdentity(Program &P);

} // namespace attune::fuzz

#endif

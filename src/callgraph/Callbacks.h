// A broker is a function that calls back one of its operands: as `!callback`
// describes, or as the OpenMP device runtime does for a parallel region or a
// loop.

#ifndef ATTUNE_CALLGRAPH_CALLBACKS_H
#define ATTUNE_CALLGRAPH_CALLBACKS_H

#include "llvm/ADT/SmallVector.h"

#include <optional>

namespace llvm {
class Argument;
class CallBase;
class Function;
class Use;
class Value;
} // namespace llvm

namespace attune {

/// Whether \p U hands a function to a broker that does nothing but call it.
bool isCallbackOperand(const llvm::Use &U);

/// The operand that a broker forwards to \p Param of the function in
/// \p Callback, or null if `!callback` does not say.
const llvm::Use *forwardedOperand(const llvm::Use &Callback,
                                  const llvm::Argument &Param);

/// The parameters that receive \p Operand of a broker. Empty unless the
/// broker forwards it, and only to functions that are known.
llvm::SmallVector<const llvm::Argument *, 1>
receivingParameters(const llvm::Use &Operand);

/// A call that starts an OpenMP parallel region on the device. The runtime
/// either calls `outlined()` with two pointers of its own and then the elements
/// of the array `captures()`, or calls `wrapper()`, which fetches a copy of
/// that array from the runtime.
class ParallelRegion {
public:
  static constexpr unsigned FirstCapturedParameter = 2;

  static std::optional<ParallelRegion> match(const llvm::Value &V);

  /// Whether \p Call fetches that copy, and stores its address at the operand.
  static bool fetchesCaptures(const llvm::CallBase &Call);

  /// The operands of such calls in \p Wrapper.
  static llvm::SmallVector<const llvm::Value *, 1>
  fetchesIn(const llvm::Function &Wrapper);
  /// The byte offset in the array of \p Param of the outlined function.
  static uint64_t offsetOf(const llvm::Argument &Param);

  const llvm::Use &outlined() const;
  const llvm::Use &wrapper() const;
  const llvm::Use &captures() const;

  /// Whether the array has an element for \p Param of the outlined function.
  bool passes(const llvm::Argument &Param) const;

private:
  explicit ParallelRegion(const llvm::CallBase &Call) : Call(&Call) {}

  const llvm::CallBase *Call;
};

} // namespace attune

#endif

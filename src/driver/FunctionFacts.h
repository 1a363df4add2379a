#ifndef ATTUNE_DRIVER_FUNCTIONFACTS_H
#define ATTUNE_DRIVER_FUNCTIONFACTS_H

#include "llvm/ADT/SmallVector.h"

#include <cstdint>

namespace llvm {
class CallBase;
class Function;
class TargetLibraryInfo;
class Use;
} // namespace llvm

namespace attune {

/// Why a function must keep its signature, or must not be copied.
enum class Obstacle : uint8_t {
  None,
  NotOptimized,
  Kernel,
  Interposable,
  KnownByName,
  BlockAddress,
  NoDuplicate,
  PrivateComdatMember,
  Variadic,
  MustTail,
  StackArguments,
  UnknownCallers,
  Callback,
  CalledFromUnoptimized,
};

/// What one pass over a function's body and uses tells: who calls it, what it
/// calls, and what may be done with it.
struct FunctionFacts {
  FunctionFacts(llvm::Function &F, const llvm::TargetLibraryInfo &Library);

  llvm::Function *Body;
  /// In instructions.
  uint64_t Size = 0;
  /// Its calls to functions that the module defines, with the right type.
  llvm::SmallVector<llvm::CallBase *, 2> Calls;
  /// The operands by which brokers are told to call it.
  llvm::SmallVector<const llvm::Use *, 0> Callbacks;

  /// It has a use that is neither a call nor a callback.
  bool AddressEscapes = false;
  /// LLVM gives its name a meaning, as for the OpenMP runtime.
  bool KnownByName = false;
  /// A call by its name runs the body that we see.
  bool Exact = false;
  /// It calls `setjmp` or the like, or is such a function.
  bool ReturnsTwice = false;
  /// The body must stay as it is, as for `optnone`.
  bool Frozen = false;
  /// It may be deleted once nothing calls it.
  bool Removable = false;

  Obstacle AgainstCopying = Obstacle::None;
  /// Holds for a private copy too.
  Obstacle AgainstNewSignature = Obstacle::None;
};

bool isKernel(const llvm::Function &F);

bool isByValOperand(const llvm::Use &U);

/// The function that \p Call names, if it has a body and the call's type.
llvm::Function *definedCallee(const llvm::CallBase &Call);

} // namespace attune

#endif

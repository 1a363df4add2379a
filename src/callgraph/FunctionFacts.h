#ifndef ATTUNE_CALLGRAPH_FUNCTIONFACTS_H
#define ATTUNE_CALLGRAPH_FUNCTIONFACTS_H

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVector.h"

#include <cstdint>
#include <vector>

namespace llvm {
class CallBase;
class Function;
class Instruction;
class Module;
class TargetLibraryInfo;
class Use;
} // namespace llvm

namespace attune {

/// What one pass over a function's body and uses tells: who calls it, what it
/// calls, and what may be done with it.
struct FunctionFacts {
  FunctionFacts(llvm::Function &F, const llvm::TargetLibraryInfo &Library);

  llvm::Function *Body;
  uint64_t Size = 0;
  /// Its calls to functions that the module defines, with the right type.
  llvm::SmallVector<llvm::CallBase *, 2> Calls;
  /// In order, the instructions that make, access, compare or pass on a
  /// pointer. In code that mostly computes, they spare a walk nine in ten cache
  /// misses.
  llvm::SmallVector<const llvm::Instruction *, 0> WithPointers;
  /// The operands that pass this function to a broker; see Callbacks.h.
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

  bool Clonable = true;
  /// Not even a clone of it may have another signature.
  bool FixedSignature = false;
};

/// Whether \p F is a kernel or a shader, which only the host starts.
bool isEntryPoint(const llvm::Function &F);

/// See `FunctionFacts::KnownByName`.
bool isKnownByName(const llvm::Function &F,
                   const llvm::TargetLibraryInfo &Library);

/// Whether a later pipeline may inline \p F.
bool mayBeInlined(const llvm::Function &F);

/// Whether operands and results can be added to \p Call. Other conventions
/// preserve registers that those would need, and bundles may describe them.
bool hasPlainConvention(const llvm::CallBase &Call);

bool isByValOperand(const llvm::Use &U);

/// The operand that \p Call is declared to return, if any.
const llvm::Use *returnedOperand(const llvm::CallBase &Call);

/// The function that \p Call names, if it has a body and the call's type.
llvm::Function *definedCallee(const llvm::CallBase &Call);

/// The strongly connected components of direct calls that have a cycle.
std::vector<llvm::SetVector<llvm::Function *>> recursionsIn(llvm::Module &M);

} // namespace attune

#endif

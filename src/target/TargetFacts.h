#ifndef ATTUNE_TARGET_TARGETFACTS_H
#define ATTUNE_TARGET_TARGETFACTS_H

#include "target/Space.h"

#include "llvm/ADT/STLFunctionalExtras.h"

#include <memory>

namespace llvm {
class CallBase;
class Function;
class Instruction;
class Module;
class SelectInst;
class TargetTransformInfo;
class Use;
class Value;
} // namespace llvm

namespace attune {

using MakeTargetInfo =
    llvm::function_ref<llvm::TargetTransformInfo(llvm::Function &)>;

/// What a GPU target allows. TargetTransformInfo answers where it can; the rest
/// was found by running LLVM 22's back ends.
class TargetFacts {
public:
  TargetFacts(llvm::Module &M, MakeTargetInfo MakeInfo);
  ~TargetFacts();

  /// Whether the module is for AMDGPU or NVPTX, and that back end is at hand.
  /// If not, ask nothing else.
  bool hasGenericSpace() const { return Info != nullptr; }

  const llvm::TargetTransformInfo &info() const { return *Info; }

  /// The space that the target itself gives to an alloca or a parameter.
  std::optional<Space> assumedSpace(const llvm::Value &Generic) const;

  /// Where a device function's generic `byval` parameter points.
  std::optional<Space> spaceOfByValCopy() const {
    return IsAMDGPU ? std::nullopt : std::optional(Space::Private);
  }

  /// Whether \p Call is a barrier or fence, which LLVM takes to write anything.
  static bool onlySynchronizes(const llvm::CallBase &Call);

  bool hasGenericAllocas() const { return !IsAMDGPU; }

  /// Whether \p Call writes global memory that none of its operands points to.
  static bool storesByDescriptor(const llvm::CallBase &Call);

  /// Whether a pointer in \p S has the bits of its generic form.
  bool hasGenericBits(Space S) const;

  /// Whether a pointer that was cast from \p S will still be there when the
  /// back end is done. AMDGPU's address sanitizer moves shared variables.
  bool keepsObjectsIn(Space S) const {
    return S != Space::Shared || !MovesShared;
  }

  /// Whether the back end would compile \p Select correctly in the private
  /// space.
  bool canSelectPrivate(const llvm::SelectInst &Select) const;

  /// Whether the null test in a cast of \p Generic to the private space may be
  /// such a select, once the back end has forwarded a frame address to it.
  bool mayMiscompileCastOf(const llvm::Value &Generic) const;

  /// Whether LLVM's own inference survives a cast that meets a `ptrmask` or an
  /// integer round trip.
  bool infersThroughBits() const { return IsAMDGPU; }

  /// Whether a cast between any space and the generic one maps null to null.
  bool castsKeepNull() const { return IsAMDGPU; }

  /// Whether constant memory is global memory that happens not to change.
  bool constantIsGlobal() const { return IsAMDGPU; }

  /// Whether the host's programming model passes only global pointers.
  bool hostPassesGlobalPointers() const { return IsAMDGPU || IsCUDA; }

  /// Whether the target itself takes pointers in constant memory as global.
  bool constantMemoryHoldsGlobalPointers() const { return IsAMDGPU; }

  /// Whether `!noalias.addrspace` makes a generic access cheaper.
  bool gainsFromExcludedSpaces() const { return IsAMDGPU; }

  /// Whether the back end can compile an access with \p Address in \p S.
  bool canAccessIn(const llvm::Use &Address, Space S) const;

  /// Whether LLVM's own inference narrows the pointers of \p Access, a target's
  /// intrinsic, by asking the target.
  bool rewritesItself(const llvm::Instruction &Access) const;

  /// Whether \p Access, if it is an intrinsic, has a form that works in \p S.
  bool hasFormIn(const llvm::Instruction &Access, Space S) const;

  /// Whether a volatile \p Access stays volatile in \p S.
  bool keepsVolatileIn(const llvm::Instruction &Access, Space S) const;

  /// Whether a caller loads a `byval` operand through its generic pointer.
  bool readsByValAtCall() const { return !IsAMDGPU; }

  /// Whether a branch around one load costs nothing, as it becomes a predicate.
  bool predicatesLoads() const { return !IsAMDGPU; }

  /// NVPTX silently drops a memmove whose operands differ in space.
  bool canMoveBetweenSpaces() const { return IsAMDGPU; }

  /// The inferred attributes of \p F and its callers that a cast from \p S to
  /// the generic space makes false.
  llvm::SmallVector<llvm::StringRef, 3>
  attributesFalsifiedByCast(const llvm::Function &F, Space S) const;

private:
  std::unique_ptr<const llvm::TargetTransformInfo> Info;
  bool IsAMDGPU;
  bool IsCUDA;
  bool MovesShared;
};

} // namespace attune

#endif

#ifndef ATTUNE_TARGET_GPUTARGET_H
#define ATTUNE_TARGET_GPUTARGET_H

#include "target/Defects.h"
#include "target/ScalarUnit.h"
#include "target/Space.h"

#include "llvm/ADT/STLFunctionalExtras.h"

#include <memory>

namespace llvm {
class CallBase;
class Function;
class Instruction;
class IntrinsicInst;
class Module;
class TargetMachine;
class TargetTransformInfo;
class Use;
} // namespace llvm

namespace attune {

using MakeTargetInfo =
    llvm::function_ref<llvm::TargetTransformInfo(llvm::Function &)>;

/// What a module's GPU allows. TargetTransformInfo answers where it can, and
/// each target's file says the rest.
class GpuTarget : public SpaceNumbering {
public:
  /// Null unless \p M is for a GPU that we know. \p Machine may be null. It
  /// gives the chip and the features of the functions that name none.
  static std::unique_ptr<GpuTarget> create(llvm::Module &M,
                                           MakeTargetInfo MakeInfo,
                                           const llvm::TargetMachine *Machine);
  virtual ~GpuTarget();

  bool has(Defect D) const;
  /// Whether LLVM compiles for the chip itself. If a driver does that later, we
  /// know neither its registers nor its costs.
  virtual bool isNative() const { return true; }

  // Spaces.

  /// False for graphics shaders, and if the back end is not linked in. The
  /// other queries about spaces must not be used then.
  bool hasGenericSpace() const { return Info != nullptr; }
  const llvm::TargetTransformInfo &info() const { return *Info; }

  /// The space that the target itself gives to an alloca or a parameter.
  virtual std::optional<Space> assumedSpace(const llvm::Value &Generic) const;
  /// Whether \p Generic is an address in `Space::Cluster`, by its definition.
  virtual bool pointsToCluster(const llvm::Value & /*Generic*/) const {
    return false;
  }
  /// The space that \p V tests its operand for, as `is.shared` does.
  virtual std::optional<Space> spaceTestedBy(const llvm::Value &V) const = 0;

  /// If so, a device function's `byval` parameters are generic too.
  virtual bool hasGenericAllocas() const = 0;
  /// Whether a pointer in \p S has the bits of its generic form.
  bool hasGenericBits(Space S) const;
  /// Whether a cast between any space and the generic one maps null to null.
  virtual bool castsKeepNull() const = 0;
  /// Whether constant memory is global memory that happens not to change.
  virtual bool constantIsGlobal() const = 0;
  /// Whether the back end leaves the objects of \p S in that space.
  virtual bool keepsObjectsIn(Space /*S*/) const { return true; }
  /// Whether a generic pointer may reach another lane's stack. Narrowing such a
  /// pointer to private would redirect it to the executing lane's own stack.
  virtual bool sharesStacks() const { return false; }
  /// Whether we may add a cast from the generic space to the private one. If
  /// not, a pointer becomes private only if it can stay so from its alloca on.
  virtual bool mayCastToPrivate() const { return true; }

  /// Whether the host's programming model passes only global pointers.
  virtual bool hostPassesGlobalPointers() const = 0;
  /// Whether the target itself takes pointers in constant memory as global.
  virtual bool constantMemoryHoldsGlobalPointers() const = 0;

  /// The inferred attributes of \p F and its callers that a cast from \p S to
  /// the generic space makes false.
  virtual llvm::SmallVector<llvm::StringRef, 3>
  attributesFalsifiedByCast(const llvm::Function &F, Space S) const = 0;

  // Accesses.

  /// Whether the back end can compile an access with \p Address in \p S.
  virtual bool canAccessIn(const llvm::Use &Address, Space S) const;
  /// Whether \p Access, if it is an intrinsic, has a form that works in \p S.
  virtual bool hasFormIn(const llvm::Instruction &Access, Space S) const;
  /// Whether \p Access is a target intrinsic whose pointers InferAddressSpaces
  /// narrows through the target's hook.
  bool hasTargetRewriteHook(const llvm::Instruction &Access) const;
  /// Whether a volatile \p Access stays volatile in \p S.
  virtual bool keepsVolatileIn(const llvm::Instruction &Access, Space S) const;
  /// Whether the source of a `memcpy` must state an alignment, even one of 1.
  virtual bool needsAlignedCopySource() const { return false; }

  /// Whether \p Call is a barrier or fence, which to LLVM writes anything.
  bool onlySynchronizes(const llvm::CallBase &Call) const;
  /// Whether \p Call writes global memory that none of its operands points to.
  static bool storesByDescriptor(const llvm::CallBase &Call);

  /// Whether `!noalias.addrspace` makes a generic access cheaper.
  virtual bool gainsFromExcludedSpaces() const = 0;
  /// Whether a caller loads a `byval` operand through its generic pointer.
  virtual bool readsByValAtCall() const = 0;
  /// Whether a branch around one load costs nothing, as it becomes a predicate.
  virtual bool predicatesLoads() const = 0;

  // Uniform values.

  virtual ScalarUnit scalarUnitOf(const llvm::Function &F) const = 0;
  /// Whether \p Call reads a register that all lanes share, and the target's
  /// own analysis does not know that.
  virtual bool readsUniformRegister(const llvm::IntrinsicInst &Call) const = 0;
  /// Whether any function's parameters can be moved to scalar registers.
  virtual bool hasScalarParameters() const = 0;

protected:
  GpuTarget(const llvm::Module &M, const llvm::TargetMachine *Machine);

  /// Empty if neither \p F nor the target machine names one.
  llvm::StringRef chipOf(const llvm::Function &F) const;
  /// Whether `+Feature` is asked for. What the chip implies does not count.
  bool enables(const llvm::Function &F, llvm::StringRef Feature) const;

  /// Whether the intrinsic of this name is a barrier or a fence.
  virtual bool isBarrier(llvm::StringRef Intrinsic) const = 0;

  const llvm::Module &M;

private:
  const llvm::TargetMachine *Machine;
  std::unique_ptr<const llvm::TargetTransformInfo> Info;
};

std::unique_ptr<GpuTarget> createAMDGPU(const llvm::Module &M,
                                        const llvm::TargetMachine *Machine);
std::unique_ptr<GpuTarget> createNVPTX(const llvm::Module &M,
                                       const llvm::TargetMachine *Machine);
std::unique_ptr<GpuTarget> createSPIRV(const llvm::Module &M);

/// Whether \p Target is SPIR-V, or SPIR, with a generic space.
bool isSPIRVKernelTarget(const llvm::Triple &Target);
/// Whether SPIR-V has the scalar or vector type \p Ty without an extension.
bool existsInSPIRV(const llvm::Type &Ty);

} // namespace attune

#endif

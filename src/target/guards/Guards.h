// A transform that makes a value uniform, or a function internal, can trigger a
// defect of LLVM. So a last step finds each defect's pattern in the final IR
// and defuses it there, whichever transform brought it about.
//
// A link or another pipeline may still follow, and inline. So a guard also
// considers what a value may become, and its edits survive those passes.

#ifndef ATTUNE_TARGET_GUARDS_GUARDS_H
#define ATTUNE_TARGET_GUARDS_GUARDS_H

#include "callgraph/FunctionFacts.h"
#include "target/GpuTarget.h"

namespace llvm {
class AddrSpaceCastInst;
class AllocaInst;
} // namespace llvm

namespace attune {

/// Defuses the defects that the target of \p M has. Returns whether that
/// changed \p M.
bool guardModule(llvm::Module &M, MakeTargetInfo MakeInfo);

/// The same for only the defects of passes that a default pipeline runs between
/// Attune's phases. Until \p SpacesAreInferred, no address is hidden.
bool guardAgainstRestOfPipeline(llvm::Module &M, MakeTargetInfo MakeInfo,
                                bool SpacesAreInferred);

/// Counts the edits of guards, and emits a remark for each.
class GuardLog {
public:
  void begin(Defect D) { Current = D; }

  void note(const llvm::Value &Guarded, llvm::StringRef What);
  uint64_t edits() const { return Edits; }

private:
  Defect Current = {};
  uint64_t Edits = 0;
};

/// A function, and what one walk over it finds for all guards.
struct GuardedFunction {
  GuardedFunction(llvm::Function &F, MakeTargetInfo MakeInfo);
  ~GuardedFunction();

  const llvm::TargetTransformInfo &target();

  llvm::Function &F;
  MakeTargetInfo MakeInfo;
  uint64_t Size = 0;
  llvm::SmallVector<llvm::AllocaInst *> Allocas;
  llvm::SmallVector<llvm::AddrSpaceCastInst *> CastsToPrivate;
  /// `atomicrmw` and `cmpxchg`.
  llvm::SmallVector<llvm::Instruction *> Atomics;
  llvm::SmallVector<llvm::Instruction *> MaskedLoads;
  llvm::SmallVector<llvm::Instruction *> LaneMasks;
  /// Inline assembly and calls with `inreg`, which may need operands in SGPRs.
  llvm::SmallVector<llvm::CallBase *> ScalarCalls;

private:
  std::unique_ptr<llvm::TargetTransformInfo> Target;
};

/// Whether a later pipeline may inline the callee of \p V.
bool isCallThatMayBeInlined(const llvm::Value &V);

/// Whether the `!noalias.addrspace` of \p Access lists the private space.
bool excludesPrivate(const llvm::Instruction &Access);

/// After the guards, adds readfirstlane to SGPR operands. True if it added any.
bool restoreScalarOperands(GuardedFunction &In, bool IsGuarded);

void guardDivergentLoopExits(GuardedFunction &In, GuardLog &Log);
void guardUniformMaskedLoads(GuardedFunction &In, GuardLog &Log);
void guardUniformLaneMasks(GuardedFunction &In, GuardLog &Log);
void guardExcludedPrivate(GuardedFunction &In, GuardLog &Log);
void guardFrameAddressSelects(GuardedFunction &In, GuardLog &Log);
void guardReplacedPrivateCopies(GuardedFunction &In, GuardLog &Log);

void guardPromotedPointers(llvm::Module &M, GuardLog &Log);
void guardRecursiveResults(llvm::Module &M, GuardLog &Log);
void guardReturnedVariables(llvm::Module &M, GuardLog &Log);
void guardUnderalignedVariables(llvm::Module &M, GuardLog &Log);
void guardUnreachableRecursion(llvm::Module &M, GuardLog &Log);
void guardUntypedSubprograms(llvm::Module &M, GuardLog &Log);

} // namespace attune

#endif

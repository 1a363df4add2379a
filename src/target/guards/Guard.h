#ifndef ATTUNE_TARGET_GUARDS_GUARD_H
#define ATTUNE_TARGET_GUARDS_GUARD_H

#include "target/GpuTarget.h"

#include "llvm/ADT/SmallVector.h"

namespace llvm {
class AddrSpaceCastInst;
class AllocaInst;
} // namespace llvm

namespace attune {

/// What one guard reports its edits to.
class GuardLog {
public:
  /// The defect of the guard that runs next.
  void begin(Defect D) { Current = D; }

  void note(const llvm::Instruction &Guarded, llvm::StringRef What);
  void note(const llvm::Function &Guarded, llvm::StringRef What);
  bool hasEdits() const { return HasEdits; }

private:
  template <typename Where> void emit(const Where &At, llvm::StringRef What);

  Defect Current = {};
  bool HasEdits = false;
};

/// A function, and what one walk over it finds for all guards.
struct GuardedFunction {
  GuardedFunction(llvm::Function &F, MakeTargetInfo MakeInfo);
  ~GuardedFunction();

  const llvm::TargetTransformInfo &target();

  llvm::Function &F;
  MakeTargetInfo MakeInfo;
  llvm::SmallVector<llvm::AllocaInst *> Allocas;
  llvm::SmallVector<llvm::AddrSpaceCastInst *> CastsToPrivate;
  llvm::SmallVector<llvm::Instruction *> MaskedLoads;
  llvm::SmallVector<llvm::Instruction *> LaneMasks;

private:
  std::unique_ptr<llvm::TargetTransformInfo> Target;
};

/// Whether a later pipeline may inline \p F, or the callee of \p V.
bool mayBeInlinedLater(const llvm::Function &F);
bool isCallThatMayBeInlined(const llvm::Value &V);

// One for each defect.

void guardDivergentLoopExits(GuardedFunction &In, GuardLog &Log);
void guardUniformMaskedLoads(GuardedFunction &In, GuardLog &Log);
void guardUniformLaneMasks(GuardedFunction &In, GuardLog &Log);
void guardFrameAddressSelects(GuardedFunction &In, GuardLog &Log);
void guardReplacedPrivateCopies(GuardedFunction &In, GuardLog &Log);

void guardReturnedVariables(llvm::Module &M, GuardLog &Log);
void guardUnderalignedVariables(llvm::Module &M, GuardLog &Log);
void guardUnreachableRecursion(llvm::Module &M, GuardLog &Log);
void guardUntypedSubprograms(llvm::Module &M, GuardLog &Log);

} // namespace attune

#endif

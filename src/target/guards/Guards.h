// Any transform that makes a value more uniform, or a function more private,
// can wake a defect of LLVM. So a last step finds each defect's pattern in the
// final IR and defuses it there, whichever transform brought it about.
//
// A link or another pipeline may still follow, and inline. So a guard also asks
// what a value may yet become, and what it adds survives those passes.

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

/// The same for only those in the passes that end a default pipeline, which run
/// before its last step.
bool guardAgainstRestOfPipeline(llvm::Module &M);

/// What one guard reports its edits to.
class GuardLog {
public:
  /// The defect of the guard that runs next.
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
  llvm::SmallVector<llvm::AllocaInst *> Allocas;
  llvm::SmallVector<llvm::AddrSpaceCastInst *> CastsToPrivate;
  llvm::SmallVector<llvm::Instruction *> MaskedLoads;
  llvm::SmallVector<llvm::Instruction *> LaneMasks;
  /// Those that may demand an operand in scalar registers.
  llvm::SmallVector<llvm::CallBase *> ScalarCalls;

private:
  std::unique_ptr<llvm::TargetTransformInfo> Target;
};

/// Whether a later pipeline may inline the callee of \p V.
bool isCallThatMayBeInlined(const llvm::Value &V);

/// Call it after the guards of \p In. Returns whether it changed anything.
bool restoreScalarOperands(GuardedFunction &In, bool IsGuarded);

// One for each defect.

void guardDivergentLoopExits(GuardedFunction &In, GuardLog &Log);
void guardUniformMaskedLoads(GuardedFunction &In, GuardLog &Log);
void guardUniformLaneMasks(GuardedFunction &In, GuardLog &Log);
void guardFrameAddressSelects(GuardedFunction &In, GuardLog &Log);
void guardReplacedPrivateCopies(GuardedFunction &In, GuardLog &Log);

void guardRecursiveResults(llvm::Module &M, GuardLog &Log);
void guardReturnedVariables(llvm::Module &M, GuardLog &Log);
void guardUnderalignedVariables(llvm::Module &M, GuardLog &Log);
void guardUnreachableRecursion(llvm::Module &M, GuardLog &Log);
void guardUntypedSubprograms(llvm::Module &M, GuardLog &Log);

} // namespace attune

#endif

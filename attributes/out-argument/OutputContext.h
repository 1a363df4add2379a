#ifndef ATTUNE_OUT_ARGUMENT_OUTPUTCONTEXT_H
#define ATTUNE_OUT_ARGUMENT_OUTPUTCONTEXT_H

#include "attune/Attributor.h"
#include "manifest/RewritePlan.h"
#include "out-argument/Refusal.h"
#include "target/TargetFacts.h"

#include "llvm/IR/Function.h"

#include <memory>

namespace llvm {
class AssumptionCache;
class TargetLibraryInfoImpl;
} // namespace llvm

namespace attune {

/// What a solver run decides.
enum class Question : uint8_t {
  /// What could be converted, if each call had a callee of its own?
  WithCopies,
  /// What would be converted in the versions as they are?
  Trial,
  /// The same, for the plan. Only this run asks the debug counter.
  Final,
};

/// What the attributes of this folder share.
class OutputContext {
public:
  static constexpr char ID = 0;

  /// What a parameter would become, were it not for its callers.
  struct Candidate {
    Refusal Refused = Refusal::None;
    llvm::SmallVector<OutputField, 0> Fields;
  };

  OutputContext(const llvm::Module &M, const VersionGraph &Versions,
                GetTargetInfo GetInfo);
  ~OutputContext();

  /// Seeds and solves what each pointer parameter's function does with it.
  void solveUsage(Attributor &A);
  /// Then, which of them to convert. That takes linear time, and no budget.
  void solveConversions(Attributor &A, Question Asked);

  /// The parameter that gets \p Operand, if we can see what is done with it.
  std::optional<Position> receiverOf(const Version &In,
                                     const llvm::Use &Operand) const;
  const Candidate &candidate(const Position &Param) const {
    return Candidates.at({Param.version(), &Param.value()});
  }
  bool returnsTwice(const llvm::Function &F);
  llvm::AssumptionCache &assumptionsOf(const llvm::Function &F);
  /// Whether the calls to \p V that gain from it may get a copy of it.
  bool mayCopy(const Version &V) const;

  const llvm::Module &M;
  const VersionGraph &Versions;
  const GetTargetInfo GetInfo;
  const std::unique_ptr<llvm::TargetLibraryInfoImpl> KnownNames;
  Question Asking = Question::Final;
  /// Another attribute needs their calls to stay together.
  llvm::DenseSet<const llvm::Function *> Unsplittable;

private:
  void chooseCandidates(const Attributor &A, const Version &V);

  llvm::DenseMap<std::pair<const Version *, const llvm::Value *>, Candidate>
      Candidates;
  llvm::DenseMap<const llvm::Function *, bool> ReturnsTwice;
  llvm::DenseMap<const llvm::Function *, std::unique_ptr<llvm::AssumptionCache>>
      Assumptions;
};

/// Those that can be converted at all.
inline auto pointerParametersOf(const Version &V) {
  return llvm::make_filter_range(
      V.function().args(), [&V](const llvm::Argument &Param) {
        return Param.getType()->isPointerTy() && !V.callers().empty();
      });
}

} // namespace attune

#endif

#ifndef ATTUNE_OUT_ARGUMENT_OUTPUTCONTEXT_H
#define ATTUNE_OUT_ARGUMENT_OUTPUTCONTEXT_H

#include "attune/Attributor.h"
#include "callgraph/FunctionFacts.h"
#include "out-argument/Conversion.h"
#include "out-argument/Reasons.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/IR/Function.h"

#include <memory>

namespace llvm {
class AssumptionCache;
} // namespace llvm

namespace attune {

class AAParameterUsage;

/// What a solver run decides.
enum class Question : uint8_t {
  /// What could be converted, if each call had a callee of its own?
  WithClones,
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
    Objection Refused;
    llvm::SmallVector<OutputField, 0> Fields;
  };

  explicit OutputContext(Stage &Owner);
  ~OutputContext();

  /// Seeds what each pointer parameter's function does with it.
  void seedUsage(Attributor &A);
  /// Once that is solved, which of them to convert. That takes linear time, and
  /// no budget. Any number of runs may ask, while the first lives and the
  /// versions stay.
  void solveConversions(Attributor &A, Question Asked);

  /// The parameter that gets \p Operand, if we can see what is done with it.
  std::optional<Position> receiverOf(const Version &In,
                                     const llvm::Use &Operand) const;
  /// Null unless \p Param is among the `pointerParametersOf` its version.
  const AAParameterUsage *usageAt(const Position &Param) const;
  const Candidate &candidate(const Position &Param) const {
    return Candidates[indexOf(Param)];
  }
  /// Why \p Param stays a pointer after the run \p A, or `None`.
  Objection verdictOn(const Attributor &A, const Position &Param) const;
  /// It lasts until another function's is asked for.
  const llvm::TargetTransformInfo &targetInfoOf(llvm::Function &F);
  llvm::AssumptionCache &assumptionsOf(const llvm::Function &F);
  /// Whether the calls to \p V that gain from it may get a copy of it.
  bool mayClone(const Version &V) const;

  const llvm::Module &M;
  const CallGraph &Versions;
  Question Asking = Question::Final;

private:
  void chooseCandidates(const Version &V);
  size_t indexOf(const Position &Param) const {
    return FirstCandidates[Param.version()->number()] +
           llvm::cast<llvm::Argument>(Param.value()).getArgNo();
  }

  Stage &Owner;
  const llvm::Function *InfoIsOf = nullptr;
  std::unique_ptr<llvm::TargetTransformInfo> Info;
  const Attributor *Usages = nullptr;
  /// One for each parameter of each live version.
  std::vector<Candidate> Candidates;
  std::vector<size_t> FirstCandidates;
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

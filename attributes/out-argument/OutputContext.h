#ifndef ATTUNE_OUT_ARGUMENT_OUTPUTCONTEXT_H
#define ATTUNE_OUT_ARGUMENT_OUTPUTCONTEXT_H

#include "attune/Attributor.h"
#include "callgraph/FunctionFacts.h"
#include "out-argument/Conversion.h"
#include "out-argument/cost/CostModel.h"
#include "out-argument/usage/AAParameterUsage.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/IR/Function.h"

#include <memory>

namespace llvm {
class AssumptionCache;
} // namespace llvm

namespace attune {

enum class Question : uint8_t {
  /// What could be converted, if each call had a callee of its own?
  WithClones,
  /// What would be converted in the versions as they are?
  Trial,
  /// The same, for the plan. Only this run asks the debug counter.
  Final,
};

class OutputContext {
public:
  static constexpr char ID = 0;

  /// A parameter's fields, or an objection found before its calls are solved.
  struct Candidate {
    Objection Refused;
    llvm::SmallVector<OutputField, 0> Fields;
    /// Null may reach it, from its callers or from theirs.
    bool MayBeNull = false;
  };

  explicit OutputContext(Stage &Owner);
  ~OutputContext();

  /// Seeds `AAParameterUsage` for each pointer parameter.
  void seedUsage(Attributor &A);
  /// Decides which parameters to convert, in linear time and so without a
  /// budget. The solver given to `seedUsage` must be solved and alive, and the
  /// versions unchanged since. It may be called any number of times.
  void solveConversions(Attributor &A, Question Asked);

  /// Null unless \p Param is among the `pointerParametersOf` its version.
  const AAParameterUsage *usageAt(const Position &Param) const;
  const Candidate &candidate(const Position &Param) const {
    return Candidates[indexOf(Param)];
  }
  /// Why \p Param stays a pointer after the run \p A, if it does.
  Objection verdictOn(const Attributor &A, const Position &Param) const;
  /// The result is valid until this is called for another function.
  const llvm::TargetTransformInfo &targetInfoOf(llvm::Function &F);
  llvm::AssumptionCache &assumptionsOf(const llvm::Function &F);
  /// `mayReadAfterWrite`, computed once for all the calls that pass a pair.
  bool readsAfterWrite(const OverlappingPair &Pair);
  /// Whether \p V may be cloned for the calls that gain from a conversion.
  bool mayClone(const Version &V) const;

  const llvm::Module &M;
  const CallGraph &Versions;
  Question Asking = Question::Final;

private:
  Objection chooseFields(const Position &Param,
                         llvm::SmallVectorImpl<OutputField> &Fields) const;
  void chooseCandidates(const Version &V);
  void spreadNull();
  void solveCandidates(Attributor &A);
  void refuseCostlyCandidates();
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
  llvm::DenseMap<OverlappingPair, bool> Overlaps;
  CostModel Costs;
};

/// The pointer parameters of \p V, or none if it has no known caller.
inline auto pointerParametersOf(const Version &V) {
  return llvm::make_filter_range(
      V.function().args(), [&V](const llvm::Argument &Param) {
        return Param.getType()->isPointerTy() && !V.callers().empty();
      });
}

} // namespace attune

#endif

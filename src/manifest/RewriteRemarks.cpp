#include "manifest/RewriteRemarks.h"

#include "driver/Remarks.h"
#include "manifest/RewritePlan.h"
#include "manifest/UniformPlan.h"

#include "llvm/ADT/Statistic.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/IntrinsicInst.h"

#include <fmt/core.h>

using namespace llvm;

#define DEBUG_TYPE "attune"

ALWAYS_ENABLED_STATISTIC(NumAccesses, "Accesses moved to a specific space");
ALWAYS_ENABLED_STATISTIC(NumComparisons, "Comparisons narrowed");
ALWAYS_ENABLED_STATISTIC(NumAnnotated, "Accesses marked as never private");
ALWAYS_ENABLED_STATISTIC(NumParameters, "Parameters retyped");
ALWAYS_ENABLED_STATISTIC(NumResults, "Results retyped");
ALWAYS_ENABLED_STATISTIC(NumConverted, "Pointer parameters turned into values");
ALWAYS_ENABLED_STATISTIC(NumClones, "Functions copied");
ALWAYS_ENABLED_STATISTIC(NumRegrouped, "Chains and addresses regrouped");
ALWAYS_ENABLED_STATISTIC(NumInReg, "Parameters moved to scalar registers");

namespace attune {

template <typename Where, typename... Parts>
static void remark(const char *Name, const Where *At,
                   fmt::format_string<Parts...> Text, Parts &&...Arguments) {
  At->getContext().diagnose(
      OptimizationRemark(RemarkPass, Name, At)
      << fmt::format(Text, std::forward<Parts>(Arguments)...));
}

static void emitRemarks(const Version &V, const VersionEdits &Edits) {
  const Function *F = &V.function();
  std::string Name = demangle(F->getName());
  auto Word = [](Space S) { return std::string_view(nameOf(S)); };

  if (!V.isOriginal())
    remark("Cloned", F, "made a private copy of `{}` for {} of its calls", Name,
           V.callers().size());
  for (const auto &[Number, How] : Edits.Parameters)
    remark("RetypedParameter", F, "parameter {} of `{}` is now a {} pointer",
           Number + 1, Name, Word(How.To));
  if (Edits.Result)
    remark("RetypedResult", F, "`{}` now returns a {} pointer", Name,
           Word(Edits.Result->To));
  for (const auto &[Number, Fields] : Edits.Converted) {
    auto Outputs =
        count_if(Fields, [](const OutputField &Field) { return Field.Out; });
    remark(Outputs ? "ConvertedOutput" : "ConvertedInput", F,
           "parameter {} of `{}` is now passed as values: {} in and {} out",
           Number + 1, Name,
           count_if(Fields, [](const OutputField &Field) { return Field.In; }),
           Outputs);
  }
  for (const auto &[Address, How] : Edits.Accesses)
    remark("NarrowedAccess", cast<Instruction>(Address->getUser()),
           "this access is to {} memory", Word(How.To));
  for (const auto &[Load, Arms] : Edits.SplitLoads)
    remark("SplitLoad", Load,
           "this load is now one from {} and one from {} memory",
           Word(Arms.front()),
           Word(*find_if(
               Arms, [First = Arms.front()](Space S) { return S != First; })));
  for (unsigned Number : Edits.CopiedParameters)
    remark("CopiedParameter", F,
           "parameter {} of `{}` is now passed on from private memory",
           Number + 1, Name);
  for (const auto &[Compare, S] : Edits.Comparisons)
    remark("NarrowedComparison", Compare, "this compares two {} pointers",
           Word(S));
  for (const auto &[Pointer, How] : Edits.Tests)
    remark("NarrowedComparison", cast<Instruction>(Pointer->getUser()),
           "this tests the space of a {} pointer", Word(How.To));
  for (const ICmpInst *Test : Edits.NullTests)
    remark("NarrowedComparison", Test, "this pointer is never null");
  for (const Instruction *Access : Edits.NeverPrivate)
    remark("AnnotatedAccess", Access, "this access is never to private memory");
}

bool reportRewrites(const RewritePlan &Plan, Report &Outcome) {
  Changes Made;
  for (const Version &V : Plan.versions().live()) {
    const VersionEdits &Edits = Plan.of(V);
    Made.NarrowedAccesses += Edits.Accesses.size() + Edits.SplitLoads.size() +
                             Edits.CopiedParameters.size();
    Made.NarrowedComparisons +=
        Edits.Comparisons.size() + Edits.Tests.size() + Edits.NullTests.size();
    Made.AnnotatedAccesses += Edits.NeverPrivate.size();
    Made.RetypedParameters += Edits.Parameters.size();
    Made.RetypedResults += Edits.Result.has_value();
    Made.ConvertedParameters += Edits.Converted.size();
    Made.Clones += !V.isOriginal();
    if (wantsRemarks(V.function().getContext()))
      emitRemarks(V, Edits);
  }
  NumAccesses += Made.NarrowedAccesses;
  NumComparisons += Made.NarrowedComparisons;
  NumAnnotated += Made.AnnotatedAccesses;
  NumParameters += Made.RetypedParameters;
  NumResults += Made.RetypedResults;
  NumConverted += Made.ConvertedParameters;
  NumClones += Made.Clones;

  bool Any = false;
  for (uint64_t Changes::*Count :
       {&Changes::NarrowedAccesses, &Changes::NarrowedComparisons,
        &Changes::AnnotatedAccesses, &Changes::RetypedParameters,
        &Changes::RetypedResults, &Changes::Clones,
        &Changes::ConvertedParameters}) {
    Outcome.Rewrites.*Count += Made.*Count;
    Any |= Made.*Count != 0;
  }
  Outcome.Changed |= Any;
  return Any;
}

static void emitRemark(const UniformPlan::Regrouping &Edit) {
  if (isa<GetElementPtrInst>(Edit.Root))
    remark("RegroupedAddress", Edit.Root,
           "the part of this address that all lanes share now comes first");
  else
    remark("RegroupedChain", Edit.Root,
           "{} operands that all lanes share now take one vector instruction",
           Edit.UniformTerms);
}

void reportRewrites(const UniformPlan &Plan, Report &Outcome) {
  for (const UniformPlan::Regrouping &Edit : Plan.Regroupings)
    if (wantsRemarks(Edit.Root->getContext()))
      emitRemark(Edit);

  uint64_t Parameters = 0;
  for (const auto &[F, Scalars] : Plan.Scalars) {
    Parameters += Scalars.Numbers.size();
    if (wantsRemarks(F->getContext()))
      for (unsigned Number : Scalars.Numbers)
        remark(Scalars.InReg ? "InRegParameter" : "ScalarCopy", F,
               "parameter {} of `{}` is uniform, and now {} scalar registers",
               Number + 1, demangle(F->getName()),
               Scalars.InReg ? "passed in" : "copied on entry to");
  }

  NumRegrouped += Plan.Regroupings.size();
  NumInReg += Parameters;
  Outcome.Rewrites.RegroupedChains += Plan.Regroupings.size();
  Outcome.Rewrites.InRegParameters += Parameters;
  Outcome.Changed |= Parameters || !Plan.Regroupings.empty();
}

} // namespace attune

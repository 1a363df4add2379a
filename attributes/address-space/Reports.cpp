#include "address-space/Reports.h"

#include "address-space/host/Publishers.h"
#include "address-space/infer/AAPointerSpaces.h"
#include "address-space/narrow/Legality.h"
#include "address-space/rewrite/SpaceEdits.h"
#include "attune/ValueFlow.h"
#include "ir/Remarks.h"
#include "pipeline/Stage.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ModuleSlotTracker.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace attune {

void reportEdits(Stage &In, const Version &V, const SpaceEdits &Edits) {
  const Function &F = V.function();
  for (const auto &[Number, How] : Edits.Parameters)
    In.reportRewrite(RetypedParameters, "RetypedParameter", *F.getArg(Number),
                     "is now a " + nameOf(How.To) + " pointer");
  if (Edits.Result)
    In.reportRewrite(RetypedResults, "RetypedResult", F,
                     "now returns a " + nameOf(Edits.Result->To) + " pointer");
  for (const auto &[Address, How] : Edits.Accesses)
    In.reportRewrite(NarrowedAccesses, "NarrowedAccess", *Address->getUser(),
                     "this access is to " + nameOf(How.To) + " memory");
  for (const auto &[Load, Arms] : Edits.SplitLoads) {
    Space First = Arms.front();
    Space Other = *find_if(Arms, [&](Space S) { return S != First; });
    In.reportRewrite(NarrowedAccesses, "SplitLoad", *Load,
                     "this load is now one from " + nameOf(First) +
                         " and one from " + nameOf(Other) + " memory");
  }
  for (unsigned Number : Edits.CopiedParameters)
    In.reportRewrite(NarrowedAccesses, "CopiedParameter", *F.getArg(Number),
                     "is now passed on from private memory");
  for (const auto &[Compare, S] : Edits.Comparisons)
    In.reportRewrite(NarrowedComparisons, "NarrowedComparison", *Compare,
                     "this compares two " + nameOf(S) + " pointers");
  for (const auto &[Pointer, How] : Edits.Tests)
    In.reportRewrite(
        NarrowedComparisons, "NarrowedComparison", *Pointer->getUser(),
        "this tests the space of a " + nameOf(How.To) + " pointer");
  for (const ICmpInst *Test : Edits.NullTests)
    In.reportRewrite(NarrowedComparisons, "NarrowedComparison", *Test,
                     "this pointer is never null");
  for (const Instruction *Access : Edits.NeverPrivate)
    In.reportRewrite(AnnotatedAccesses, "AnnotatedAccess", *Access,
                     "this access is never to private memory");
}

constexpr Miss StaysGeneric = {"this access stays generic",
                               "Accesses stay generic", "Cause"};

namespace {

class Explainer {
public:
  explicit Explainer(const Attributor &A) : A(A), Writes(A) {}

  void explain(const Version &In, const Use &Address);

private:
  const SpaceAttribute &originOf(SpaceSet::Member Member,
                                 const SpaceAttribute &Pointer);
  void explainUnknown(const Version &In, const Use &Address,
                      const AAPointerSpaces &Pointer);
  void explainMixed(const Version &In, const Value &Access,
                    const AAPointerSpaces &Pointer);

  const Attributor &A;
  SmallDenseMap<unsigned, RootCauses, 8> ByMember;
  Publishers Writes;
};

} // namespace

/// An integer's own sources would tell the reader less.
static bool isMadeFromInteger(const AbstractAttribute &Pointer) {
  const auto *Cast =
      dyn_cast_if_present<IntToPtrInst>(Pointer.position().subject());
  return Cast && !isa<PtrToIntOperator>(Cast->getOperand(0));
}

const SpaceAttribute &Explainer::originOf(SpaceSet::Member Member,
                                          const SpaceAttribute &Pointer) {
  auto HasItsOwn = [&](const AbstractAttribute &AA) {
    return (Member == SpaceSet::Unknown && isMadeFromInteger(AA)) ||
           static_cast<const SpaceAttribute &>(AA).ownSpaces().has(Member);
  };
  auto PassesItOn = [&](const Dependency &Input) {
    Edge::Kind How = Edge(Input).kind();
    return How != Edge::Foreign &&
           (How != Edge::Address || Member == SpaceSet::Unknown) &&
           Input.input<SpaceAttribute>().spaces().has(Member);
  };
  return static_cast<const SpaceAttribute &>(
      ByMember[Member].of(Pointer, HasItsOwn, PassesItOn));
}

void Explainer::explainUnknown(const Version &In, const Use &Address,
                               const AAPointerSpaces &Pointer) {
  const SpaceAttribute &Origin =
      originOf(Pointer.spaces().has(SpaceSet::Unknown) ? SpaceSet::Unknown
                                                       : SpaceSet::Elsewhere,
               Pointer);
  const Value &Access = *Address.getUser();
  if (!Origin.cause())
    return reportMissedIn(A, In, StaysGeneric, Access,
                          isMadeFromInteger(Origin) ? cause::FromInteger
                                                    : cause::UnknownOperation,
                          Origin.position().subject());
  Reason Why = *Origin.cause();
  std::string Text = Why.Text;
  if (Origin.cause() == cause::LoadedFromGlobal)
    if (std::string Write = Writes.describe(Origin); !Write.empty())
      Text += ", through " + Write;
  Why.Text = Text.c_str();
  // In the kernel itself, the back end reads the parameter directly.
  if (Origin.cause() == cause::KernelParameterSpace &&
      &A.context<SpaceContext>().Bases.of(*Address) == Origin.culprit())
    Why.Advice = "";
  reportMissedIn(A, In, StaysGeneric, Access, Why, Origin.culprit());
}

void Explainer::explainMixed(const Version &In, const Value &Access,
                             const AAPointerSpaces &Pointer) {
  SpaceSet Spaces = Pointer.spaces();
  SmallVector<std::string> Choices;
  for (Space S : AllSpaces) {
    if (!Spaces.has(S))
      continue;
    const Position &From = originOf(SpaceSet::memberFor(S), Pointer).position();
    Choices.push_back(nameOf(S).str() + " (from " +
                      describeValue(From.subject()) + ")");
  }
  std::string Text = textOf(cause::MixedSpaces, join(Choices, " or "));
  reportMissedIn(
      A, In, StaysGeneric, Access,
      {cause::MixedSpaces.Name, Text.c_str(), cause::MixedSpaces.Advice});
}

void Explainer::explain(const Version &In, const Use &Address) {
  Objection Why = againstNarrowing(A, In, Address);
  if (!Why || mustBecomeGlobal(A, In, Address) ||
      !armsToSplit(A, In, Address).empty())
    return;
  const Value &Access = *Address.getUser();
  // NVPTX narrows even a volatile access, if it sees the variable.
  auto &Context = A.context<SpaceContext>();
  if (Why == cause::Volatile && Context.M.getTargetTriple().isNVPTX() &&
      isa<AllocaInst>(Context.Bases.of(*Address)))
    return reportMissedIn(A, In, StaysGeneric, Access, {Why->Name, Why->Text});
  if (Why != cause::MixedSpaces)
    return reportMissedIn(A, In, StaysGeneric, Access, *Why);
  Position At = Context.positionOf(In, Address);
  const auto &Pointer = *A.lookup<AAPointerSpaces>(At);
  if (Pointer.spaces().isKnown())
    explainMixed(In, Access, Pointer);
  else
    explainUnknown(In, Address, Pointer);
}

void explainGenericAccesses(const Attributor &A) {
  auto &Context = A.context<SpaceContext>();
  Explainer Why(A);
  for (const Version &V : Context.Versions.live())
    for (const Use *Address : Context.usesIn(V).Addresses)
      Why.explain(V, *Address);
}

static void printVersion(const Attributor &A, const Version &V,
                         ModuleSlotTracker &Slots, raw_ostream &OS) {
  auto &Context = A.context<SpaceContext>();
  const Function &F = V.function();
  Slots.incorporateFunction(F);
  F.printAsOperand(OS, /*PrintType=*/false, Slots);
  if (!V.isOriginal()) {
    ArrayRef<const Version *> All = Context.Versions.versionsOf(F);
    OS << ", clone " << find(All, &V) - All.begin();
  }
  OS << ":\n";

  auto Print = [&](const Value &Pointer) {
    if (!Context.Target.isGenericPointer(Pointer.getType()))
      return;
    if (const auto *AA =
            A.lookup<AAPointerSpaces>(Context.positionOf(V, Pointer))) {
      Pointer.printAsOperand(OS << "  ", /*PrintType=*/false, Slots);
      OS << ": " << AA->spaces().str() << '\n';
    }
  };
  for_each(F.args(), Print);
  for_each(instructions(F), Print);
  if (Context.Target.isGenericPointer(F.getReturnType()))
    if (const auto *AA = A.lookup<AAPointerSpaces>(Context.resultOf(V)))
      OS << "  result: " << AA->spaces().str() << '\n';
}

void printSpaces(const Attributor &A, raw_ostream &OS) {
  auto &Context = A.context<SpaceContext>();
  ModuleSlotTracker Slots(&Context.M, /*ShouldInitializeAllMetadata=*/false);
  for (const Version &Original : Context.Versions.originals())
    for (const Version *V : Context.Versions.liveVersionsOf(Original))
      printVersion(A, *V, Slots, OS);
}

} // namespace attune

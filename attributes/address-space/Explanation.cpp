#include "address-space/Explanation.h"

#include "address-space/AAAddressSpace.h"
#include "address-space/Legality.h"
#include "address-space/Wording.h"
#include "driver/Remarks.h"

#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/ModuleSlotTracker.h"

using namespace llvm;

namespace attune {
namespace {

/// Finds where one member of a state came from. A state keeps only its own
/// cause, so that solving pays nothing for remarks that no one reads.
class Origins {
public:
  explicit Origins(SpaceSet Member) : Member(Member) {}

  const SpaceAttribute &of(const SpaceAttribute &Root);

private:
  SpaceSet Member;
  DenseMap<const SpaceAttribute *, const SpaceAttribute *> Found;
};

class Explainer {
public:
  explicit Explainer(const Attributor &A);
  void explain(const Version &In, const Use &Address);

private:
  Wording ofPointer(const AAAddressSpace &Pointer);

  const Attributor &A;
  Origins OfUnknown{SpaceSet::Unknown};
  Origins OfElsewhere{SpaceSet::Elsewhere};
  SmallVector<Origins, AllSpaces.size()> OfSpace;
};

} // namespace

/// Depth first, so that every attribute on the way shares the answer.
const SpaceAttribute &Origins::of(const SpaceAttribute &Root) {
  SmallPtrSet<const SpaceAttribute *, 16> Seen = {&Root};
  SmallVector<
      std::pair<const SpaceAttribute *, AbstractAttribute::InputIterator>>
      Stack = {{&Root, Root.inputs().begin()}};
  const SpaceAttribute *Origin = &Root;
  while (!Stack.empty()) {
    auto &[AA, Next] = Stack.back();
    if (AA->ownSpaces().has(Member) || Found.contains(AA)) {
      Origin = Found.lookup_or(AA, AA);
      break;
    }
    if (Next == AA->inputs().end()) {
      Stack.pop_back();
      continue;
    }
    const Dependency &Input = *Next++;
    Edge::Kind How = Edge(Input).kind();
    if (How == Edge::Foreign ||
        (How == Edge::Address && Member != SpaceSet::Unknown))
      continue;
    const auto &Source = Input.input<SpaceAttribute>();
    if (Source.spaces().has(Member) && Seen.insert(&Source).second)
      Stack.emplace_back(&Source, Source.inputs().begin());
  }
  for (const SpaceAttribute *AA : make_first_range(Stack))
    Found[AA] = Origin;
  return *Origin;
}

Explainer::Explainer(const Attributor &A) : A(A) {
  for (Space S : AllSpaces)
    OfSpace.emplace_back(S);
}

static const Value *valueAt(const Position &At) {
  if (At.kind() == Position::Kind::Operand)
    return At.operand().getUser();
  return At.isValue() ? &At.value() : nullptr;
}

Wording Explainer::ofPointer(const AAAddressSpace &Pointer) {
  SpaceSet Spaces = Pointer.spaces();
  if (!Spaces.isKnown()) {
    const SpaceAttribute &Origin =
        (Spaces.has(SpaceSet::Unknown) ? OfUnknown : OfElsewhere).of(Pointer);
    if (Origin.cause() != Cause::None)
      return wordingFor(Origin.cause(), Origin.culprit());
    return wordingFor(Cause::UnknownOperation, valueAt(Origin.position()));
  }

  SmallVector<std::string> Choices;
  for (auto [S, Search] : zip_equal(AllSpaces, OfSpace))
    if (Spaces.has(S))
      Choices.push_back(nameOf(S).str() + " (from " +
                        describeValue(valueAt(Search.of(Pointer).position())) +
                        ")");
  Wording Mixed = wordingFor(Cause::MixedSpaces, nullptr);
  Mixed.Reason = "the pointer may be " + join(Choices, " or ");
  return Mixed;
}

void Explainer::explain(const Version &In, const Use &Address) {
  Cause Why = A.context<Legality>().againstNarrowing(In, Address);
  if (Why == Cause::None ||
      !A.context<Legality>().armsToSplit(In, Address).empty())
    return;
  const auto *Access = cast<Instruction>(Address.getUser());
  Wording Words = Why == Cause::MixedSpaces
                      ? ofPointer(*A.lookup<AAAddressSpace>(
                            A.context<SpaceContext>().positionOf(In, Address)))
                      : wordingFor(Why, Access);
  using Named = DiagnosticInfoOptimizationBase::Argument;
  Access->getContext().diagnose(
      OptimizationRemarkMissed(RemarkPass, Words.Name, Access)
      << "this access stays generic: " << Named("Cause", Words.Reason)
      << DiagnosticInfoOptimizationBase::setExtraArgs()
      << Named("Advice", Words.Advice));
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
    OS << ", copy " << find(All, &V) - All.begin();
  }
  OS << ":\n";

  auto Print = [&](const Value &Pointer) {
    if (!isGenericPointer(Pointer.getType()))
      return;
    if (const auto *AA =
            A.lookup<AAAddressSpace>(Context.positionOf(V, Pointer))) {
      Pointer.printAsOperand(OS << "  ", /*PrintType=*/false, Slots);
      OS << ": " << AA->spaces().str() << '\n';
    }
  };
  for_each(F.args(), Print);
  for_each(instructions(F), Print);
  if (isGenericPointer(F.getReturnType()))
    if (const auto *AA = A.lookup<AAAddressSpace>(Context.resultOf(V)))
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

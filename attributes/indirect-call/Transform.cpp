// An indirect call hides its callee from every other transform, and makes the
// back end assume the most registers and stack that any function may take. So a
// call whose targets are all known, and few, becomes direct calls:
//
//   call void %f(ptr %p)    =>    %f == @first ? @first(%p) : @second(%p)

#include "address-space/SpaceContext.h"
#include "address-space/infer/AAPointerSpaces.h"
#include "indirect-call/AACallTargets.h"
#include "indirect-call/Promotion.h"
#include "indirect-call/Reasons.h"
#include "pipeline/Stage.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/CallPromotionUtils.h"

using namespace llvm;

namespace attune {

constexpr const char *Name = "indirect-calls";
constexpr Counter PromotedCalls("promoted_calls", "indirect calls made direct");
constexpr Miss StaysIndirect = {"this call stays indirect",
                                "Calls stay indirect"};

/// With more functions of one type, an operand of such a call is not followed.
constexpr size_t MaxPossibleCallees = 64;

static Objection againstPromoting(const Version &In, const CallBase &Call,
                                  const AACallTargets &Callee) {
  if (Callee.cause())
    return Callee.cause();
  if (Callee.targets().empty())
    return calling::UnknownTarget;
  if (In.isFrozen() || Call.isMustTailCall() || Call.cannotDuplicate() ||
      Call.hasOperandBundles() || !isa<CallInst>(Call))
    return calling::FixedCall;
  for (const Version *Target : Callee.targets())
    if (!isLegalToPromote(Call, Target->facts().Body))
      return calling::UnsuitableTarget;
  return {};
}

namespace {

class IndirectCalls final : public Transform {
public:
  IndirectCalls(Stage &In, ArrayRef<const CallBase *> Calls);

  void seed(Attributor &A) override;
  void decide(Attributor &A) override;
  void rewrite(Rewriter &Output) override;

private:
  struct Site {
    const Version *In;
    const CallBase *Call;
    const AAPointerSpaces *Callee = nullptr;
    /// Empty if the call stays as it is.
    SmallVector<const Version *, 2> Targets = {};
  };

  Stage &In;
  SpaceContext Context;
  std::vector<Site> Sites;
};

} // namespace

IndirectCalls::IndirectCalls(Stage &In, ArrayRef<const CallBase *> Calls)
    : In(In), Context(In.module(), In.versions(), *In.gpu(), In.options()) {
  for (const CallBase *Call : Calls)
    Sites.push_back(
        {In.versions().versionsOf(*Call->getFunction()).front(), Call});
  auto &ByType = Context.PossibleCallees.emplace();
  for (const Version &V : In.versions().originals())
    if (isPossibleCallee(V.function()) && V.function().hasAddressTaken())
      ByType[V.function().getFunctionType()].push_back(&V);
  for (auto &[Type, Callees] : ByType)
    if (Callees.size() > MaxPossibleCallees)
      Callees.clear();
}

void IndirectCalls::seed(Attributor &A) {
  Context.provideTo(A);
  for (Site &Each : Sites)
    Each.Callee =
        &A.seed<AAPointerSpaces>(Context.calleeOf(*Each.In, *Each.Call));
  A.solve();
  for (const Site &Each : Sites)
    A.seed<AACallTargets>(AACallTargets::of(*Each.Callee));
}

void IndirectCalls::decide(Attributor &A) {
  SmallVector<std::pair<const CallBase *, Objection>> Refusals;
  for (Site &Each : Sites) {
    const auto &Callee =
        *A.lookup<AACallTargets>(AACallTargets::of(*Each.Callee));
    if (Objection Why = againstPromoting(*Each.In, *Each.Call, Callee)) {
      Refusals.emplace_back(Each.Call, Why);
    } else if (mayRewrite()) {
      Each.Targets.assign(Callee.targets().begin(), Callee.targets().end());
      In.reportRewrite(PromotedCalls, "PromotedCall", *Each.Call,
                       "this call is now direct, to one of " +
                           Twine(Each.Targets.size()) + " functions");
    }
  }
  // Otherwise there is a second run, which may know more.
  if (Refusals.size() == Sites.size())
    for (auto [Call, Why] : Refusals)
      In.reportMissed(StaysIndirect, *Call, *Why);
}

void IndirectCalls::rewrite(Rewriter &Output) {
  SetVector<Function *> Promoted;
  for (const Site &Each : Sites) {
    if (Each.Targets.empty())
      continue;
    auto Targets = to_vector(map_range(Each.Targets, [&](const Version *V) {
      return &Output.functionOf(*V);
    }));
    promote(Output.edit(*Each.Call), Targets);
    Promoted.insert_range(Targets);
  }
  if (Promoted.empty())
    return;
  retireAddresses(Promoted.getArrayRef());
  Output.repeat(Name);
}

/// Only a module that takes the address of a function is searched.
static std::unique_ptr<Transform> create(Stage &In) {
  if (!hasNativeGpu(In) || !In.gpu()->hasGenericSpace() ||
      none_of(In.module(), [](const Function &F) {
        return isPossibleCallee(F) && F.hasAddressTaken();
      }))
    return nullptr;
  SmallVector<const CallBase *> Calls;
  for (const Function &F : In.module())
    for (const Instruction &I : instructions(F))
      if (const auto *Call = dyn_cast<CallBase>(&I);
          Call && Call->isIndirectCall())
        Calls.push_back(Call);
  return Calls.empty() ? nullptr : std::make_unique<IndirectCalls>(In, Calls);
}

const TransformInfo IndirectCallTransform = {
    Name, Phase::Prelude, create, {&PromotedCalls}};

} // namespace attune

#include "manifest/BodyRewriter.h"

#include "driver/Derivation.h"
#include "manifest/FalsifiedAttributes.h"
#include "manifest/LocalRewrites.h"
#include "manifest/NarrowForms.h"
#include "manifest/OutputFunction.h"
#include "manifest/PointerAttributes.h"
#include "manifest/RewritePlan.h"

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {
namespace {

class BodyRewriter {
public:
  BodyRewriter(const Version &V, const RewritePlan &Plan,
               ArrayRef<OutputFunction> Outputs, const GpuTarget *Target)
      : V(V), Plan(Plan), Edits(Plan.of(V)), Outputs(Outputs),
        Output(Outputs[V.number()]), Target(Target),
        Forms(Output.function(), Target) {}

  /// Returns the casts to the generic space that it had to add.
  SmallVector<Instruction *> run();

private:
  void adoptParameters();
  void prepareObjects();

  void adoptResultOf(CallBase &Call, const Version &Callee);
  void redirect(CallBase &Call, const Version &Callee);
  void narrowReturns();
  void narrowAccess(const VersionEdits::Access &Edit);
  Use &counterpartOf(const Use &Input) const {
    return Output.counterpartOf(Input.getUser())
        ->getOperandUse(Input.getOperandNo());
  }
  void narrow(Use &U, Space S) { U.set(Forms.of(U, S)); }

  const Version &V;
  const RewritePlan &Plan;
  const VersionEdits &Edits;
  ArrayRef<OutputFunction> Outputs;
  const OutputFunction &Output;
  const GpuTarget *Target;
  NarrowForms Forms;
  /// The target may replace these, so they wait until nothing else is pending.
  SmallVector<std::pair<Use *, Value *>> TargetIntrinsics;
};

} // namespace

void BodyRewriter::adoptParameters() {
  for (auto [Old, New] :
       zip_equal(Output.formerFunction().args(), Output.function().args())) {
    New.takeName(&Old);
    if (Old.getType() != New.getType()) {
      Forms.substitute(Old, New, New.getType(), Forms.firstPointAfter(New));
      continue;
    }
    Old.replaceAllUsesWith(&New);
    Forms.transfer(Old, New);
  }
}

void BodyRewriter::prepareObjects() {
  Function &F = Output.function();
  for (unsigned Number : Edits.CopiedParameters)
    Forms.transfer(*F.getArg(Number), copyToFrame(*F.getArg(Number)));
  for (const Value *Input : Edits.Pinned) {
    const auto *Param = dyn_cast<Argument>(Input);
    Value *Object =
        Param ? F.getArg(Param->getArgNo()) : Output.counterpartOf(Input);
    // So far, a retyped parameter is used only by its cast to the generic
    // space.
    if (!isGenericPointer(Object->getType()))
      Object = Object->user_back();
    Forms.transfer(*Object, pin(*Object, Forms.firstPointAfter(*Object)));
  }
  for (const Use *Input : Edits.PinnedOperands)
    pinOperand(counterpartOf(*Input));
  for (const Use *Input : Edits.KnownByTest)
    Forms.requireAnchor(counterpartOf(*Input));
}

void BodyRewriter::adoptResultOf(CallBase &Call, const Version &Callee) {
  if (Plan.of(Callee).Result)
    Forms.substitute(Call, Call,
                     Outputs[Callee.number()].function().getReturnType(),
                     Forms.firstPointAfter(Call));
}

/// The call is changed in place, and so keeps its convention, bundles,
/// metadata, name and location.
void BodyRewriter::redirect(CallBase &Call, const Version &Callee) {
  Function &Definition = Outputs[Callee.number()].function();
  const VersionEdits &Signature = Plan.of(Callee);
  if (Call.getCalledOperand() != &Definition)
    Call.setCalledFunction(&Definition);
  if (!Signature.changesSignature())
    return;
  for (const auto &[Number, How] : Signature.Parameters)
    narrow(Call.getArgOperandUse(Number), How.To);
  Call.setAttributes(retypedAttributes(
      Call.getAttributes(), *Definition.getFunctionType(), Signature));
}

void BodyRewriter::narrowReturns() {
  for (BasicBlock &Block : Output.function())
    if (auto *Return = dyn_cast<ReturnInst>(Block.getTerminator()))
      narrow(Return->getOperandUse(0), Edits.Result->To);
}

void BodyRewriter::narrowAccess(const VersionEdits::Access &Edit) {
  User &Access = *Output.counterpartOf(Edit.Address->getUser());
  Use &Address = Access.getOperandUse(Edit.Address->getOperandNo());
  if (isByValOperand(Address)) {
    // The back end copies from the source of a cast that is beside the call.
    auto *Cast = new AddrSpaceCastInst(Forms.of(Address, Edit.How.To),
                                       Address->getType(), "",
                                       cast<Instruction>(Access).getIterator());
    Cast->setDebugLoc(cast<Instruction>(Access).getDebugLoc());
    Address.set(Cast);
    return;
  }
  auto *Call = dyn_cast<IntrinsicInst>(&Access);
  if (Call && Target->rewritesItself(*Call)) {
    TargetIntrinsics.emplace_back(&Address, Forms.of(Address, Edit.How.To));
    return;
  }
  narrow(Address, Edit.How.To);
  if (!Call)
    return;
  Call->setAttributes(narrowedAttributes(Call->getContext(),
                                         Call->getAttributes(),
                                         Address.getOperandNo(), Edit.How));
  redeclare(*Call, Call->getIntrinsicID());
}

SmallVector<Instruction *> BodyRewriter::run() {
  for (auto [Generic, S] : Edits.NarrowForms)
    Forms.allow(*Output.counterpartOf(Generic), S);

  // First the pointers that arrive narrow, then those that must leave narrow.
  auto Calls = zip_equal(V.facts().Calls, V.callees());
  if (Edits.changesSignature())
    adoptParameters();
  prepareObjects();
  for (auto [Call, Callee] : Calls)
    adoptResultOf(*Output.counterpartOf(Call), *Callee);
  for (auto [Call, Callee] : Calls)
    redirect(*Output.counterpartOf(Call), *Callee);
  if (Edits.Result)
    narrowReturns();

  for (const auto *Kind : {&Edits.Accesses, &Edits.Tests})
    for (const VersionEdits::Access &Edit : *Kind)
      narrowAccess(Edit);
  for (const auto &[Input, S] : Edits.Comparisons) {
    ICmpInst &Compare = *Output.counterpartOf(Input);
    // A narrow address has a sign bit of its own.
    Compare.setSameSign(false);
    for (Use &Operand : Compare.operands())
      narrow(Operand, S);
  }
  for (const MemMoveInst *Move : Edits.DisjointMoves)
    redeclare(*Output.counterpartOf(Move), Intrinsic::memcpy);
  for (const Instruction *Access : Edits.NeverPrivate)
    excludePrivate(*Output.counterpartOf(Access));
  SmallVector<std::pair<LoadInst *, SmallVector<Value *, 2>>> Splits;
  for (const auto &[Input, Spaces] : Edits.SplitLoads) {
    auto &[Load, Arms] = Splits.emplace_back(Output.counterpartOf(Input),
                                             SmallVector<Value *, 2>());
    for (auto [Arm, S] :
         zip_equal(derivedFrom(*Load->getPointerOperand()), Spaces))
      Arms.push_back(Forms.of(const_cast<Use &>(Arm), S));
  }
  Forms.completeTwins();

  // From the last, since a split moves the rest of its block.
  for (const auto &[Load, Arms] : reverse(Splits))
    splitLoad(*Load, Arms);

  for (auto [Address, Narrow] : TargetIntrinsics) {
    auto *Call = cast<IntrinsicInst>(Address->getUser());
    Value *Rewritten =
        Target->info().rewriteIntrinsicWithAddressSpace(Call, *Address, Narrow);
    if (Rewritten && Rewritten != Call) {
      Call->replaceAllUsesWith(Rewritten);
      Call->eraseFromParent();
    }
  }
  for (const ICmpInst *Input : Edits.NullTests) {
    ICmpInst *Test = Output.counterpartOf(Input);
    Test->replaceAllUsesWith(
        ConstantInt::getBool(Test->getType(), Test->isFalseWhenEqual()));
    Test->eraseFromParent();
  }
  return Forms.eraseUnused();
}

void rewriteBody(const Version &V, const RewritePlan &Plan,
                 ArrayRef<OutputFunction> Outputs, const GpuTarget *Target,
                 FalsifiedAttributes &Falsified) {
  for (Instruction *Cast : BodyRewriter(V, Plan, Outputs, Target).run())
    Falsified.noteCastToGeneric(
        *Cast->getFunction(),
        *spaceNumbered(cast<AddrSpaceCastInst>(Cast)->getSrcAddressSpace()));
}

} // namespace attune

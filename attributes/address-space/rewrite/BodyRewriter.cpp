#include "address-space/narrow/GenericUses.h"
#include "address-space/rewrite/LocalRewrites.h"
#include "address-space/rewrite/NarrowPointers.h"
#include "address-space/rewrite/PointerAttributes.h"
#include "callgraph/FunctionFacts.h"
#include "ir/Derivation.h"
#include "manifest/Edits.h"
#include "target/GpuTarget.h"

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {
namespace {

class BodyRewriter {
public:
  /// If the body was moved from \p Former, it still uses that one's parameters.
  BodyRewriter(const Version &V, const SpacePlan &Plan, Rewriter &Output,
               Function *Former, const GpuTarget &Target)
      : V(V), Plan(Plan), Edits(Plan.of(V)), Output(Output),
        F(Output.functionOf(V)), Former(Former), Target(Target),
        Forms(F, Target) {}

  /// Returns the casts to the generic space that it had to add.
  SmallVector<Instruction *> run();

private:
  void adoptParameters();
  void prepareObjects();
  void rewriteCalls();
  void narrowAccess(const SpaceEdits::Access &Edit);
  void narrowOperands();
  void replaceInstructions();

  template <typename T> T &edit(const T &Input) const {
    return Output.edit(V, Input);
  }
  void narrow(Use &U, Space S) { U.set(Forms.of(U, S)); }

  const Version &V;
  const SpacePlan &Plan;
  const SpaceEdits &Edits;
  Rewriter &Output;
  Function &F;
  Function *Former;
  const GpuTarget &Target;
  NarrowPointers Forms;
  /// What `replaceInstructions` is to replace, with its narrow operands.
  SmallVector<std::pair<Use *, Value *>> TargetIntrinsics;
  SmallVector<std::pair<LoadInst *, SmallVector<Value *, 2>>> Splits;
};

} // namespace

void BodyRewriter::adoptParameters() {
  for (auto [Old, New] : zip_equal(Former->args(), F.args())) {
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
  for (unsigned Number : Edits.CopiedParameters)
    Forms.transfer(*F.getArg(Number), copyToAlloca(*F.getArg(Number)));
  for (const Value *Input : Edits.Pinned) {
    const auto *Param = dyn_cast<Argument>(Input);
    Value *Object = Param ? F.getArg(Param->getArgNo()) : &edit(*Input);
    // A retyped parameter's only user so far is its cast to generic.
    if (!Target.isGenericPointer(Object->getType()))
      Object = Object->user_back();
    Forms.transfer(*Object, pin(*Object, Forms.firstPointAfter(*Object)));
  }
  for (const Use *Input : Edits.PinnedOperands)
    pinOperand(edit(*Input));
  for (const Use *Input : Edits.KnownByTest)
    Forms.requireAnchor(edit(*Input));
}

/// Retypes all results first, since one call's result may be another's operand.
void BodyRewriter::rewriteCalls() {
  auto Calls = zip_equal(V.facts().Calls, V.callees());
  for (auto [Input, Callee] : Calls) {
    CallBase &Call = edit(*Input);
    if (Plan.of(*Callee).Result)
      Forms.substitute(Call, Call, Output.functionOf(*Callee).getReturnType(),
                       Forms.firstPointAfter(Call));
  }
  for (auto [Input, Callee] : Calls) {
    const SpaceEdits &OfCallee = Plan.of(*Callee);
    if (!OfCallee.changesSignature())
      continue;
    CallBase &Call = edit(*Input);
    retypedSignature(*Call.getFunctionType(), OfCallee, Target)
        .redirect(Call, Output.functionOf(*Callee));
    for (const auto &[Number, How] : OfCallee.Parameters)
      narrow(Call.getArgOperandUse(Number), How.To);
  }
}

void BodyRewriter::narrowAccess(const SpaceEdits::Access &Edit) {
  Use &Address = edit(*Edit.Address);
  User &Access = *Address.getUser();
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
  if (Call && Target.hasTargetRewriteHook(*Call)) {
    TargetIntrinsics.emplace_back(&Address, Forms.of(Address, Edit.How.To));
    return;
  }
  narrow(Address, Edit.How.To);
  if (!Call)
    return;
  Call->setAttributes(narrowedAttributes(Call->getContext(),
                                         Call->getAttributes(),
                                         Address.getOperandNo(), Edit.How));
  if (auto *Copy = dyn_cast<MemTransferInst>(Call);
      Copy && Target.needsAlignedCopySource())
    Copy->setSourceAlignment(Copy->getSourceAlign().valueOrOne());
  redeclare(*Call, Call->getIntrinsicID());
}

void BodyRewriter::narrowOperands() {
  if (Edits.Result)
    for (const Use *Returned : returnedValuesOf(F))
      narrow(const_cast<Use &>(*Returned), Edits.Result->To);
  for (const auto *Kind : {&Edits.Accesses, &Edits.Tests})
    for (const SpaceEdits::Access &Edit : *Kind)
      narrowAccess(Edit);
  for (const auto &[Input, S] : Edits.Comparisons) {
    ICmpInst &Compare = edit(*Input);
    // A narrow address has a sign bit of its own.
    Compare.setSameSign(false);
    for (Use &Operand : Compare.operands())
      narrow(Operand, S);
  }
  for (const MemMoveInst *Move : Edits.DisjointMoves)
    redeclare(edit(*Move), Intrinsic::memcpy);
  for (const Instruction *Access : Edits.NeverPrivate)
    excludePrivate(edit(*Access));
  for (const auto &[Input, Spaces] : Edits.SplitLoads) {
    auto &[Load, Arms] =
        Splits.emplace_back(&edit(*Input), SmallVector<Value *, 2>());
    for (auto [Arm, S] :
         zip_equal(derivedFrom(mergeUnder(Load->getOperandUse(0))), Spaces))
      Arms.push_back(Forms.of(const_cast<Use &>(Arm), S));
  }
}

void BodyRewriter::replaceInstructions() {
  for (const Instruction *Input : Edits.Sourceless)
    foldMergedNulls(edit(*Input));
  // In reverse, since a split moves the rest of its block.
  for (const auto &[Load, Arms] : reverse(Splits))
    splitLoad(*Load, Arms);
  for (auto [Address, Narrow] : TargetIntrinsics) {
    auto *Call = cast<IntrinsicInst>(Address->getUser());
    Value *Rewritten =
        Target.info().rewriteIntrinsicWithAddressSpace(Call, *Address, Narrow);
    if (Rewritten && Rewritten != Call) {
      Call->replaceAllUsesWith(Rewritten);
      Call->eraseFromParent();
    }
  }
  for (const ICmpInst *Input : Edits.NullTests) {
    ICmpInst &Test = edit(*Input);
    Test.replaceAllUsesWith(
        ConstantInt::getBool(Test.getType(), Test.isFalseWhenEqual()));
    Test.eraseFromParent();
  }
}

SmallVector<Instruction *> BodyRewriter::run() {
  for (auto [Generic, S] : Edits.NarrowAtDefinition)
    Forms.allow(edit(*Generic), S);
  for (const Use *Input : Edits.PickedArms) {
    Use &Arm = edit(*Input);
    Arm.getUser()->setOperand(3 - Arm.getOperandNo(), Arm);
  }
  // First the pointers that arrive narrow, then the operands that must be.
  if (Former)
    adoptParameters();
  prepareObjects();
  rewriteCalls();
  narrowOperands();
  Forms.completeTwins();
  // Nothing is deleted until here, since the steps above hold instructions.
  replaceInstructions();
  return Forms.eraseUnused();
}

void applySpaceEdits(const SpacePlan &Edits, const GpuTarget &Target,
                     Rewriter &Output) {
  const CallGraph &Versions = Edits.Versions;
  // A pin protects a cast of ours, perhaps in another function. Without any
  // cast, it would only keep a variable in memory.
  if (none_of(Versions.live(),
              [&](const Version &V) { return Edits.of(V).narrows(); }))
    return;

  // Every new signature exists before any call to it is rewritten.
  std::vector<Function *> Former(Versions.size());
  for (const Version &V : Versions.live()) {
    if (!Edits.of(V).changesSignature())
      continue;
    Function &Old = *(Former[V.number()] = &Output.functionOf(V));
    Output.replaceFunction(
        V, retypedSignature(*Old.getFunctionType(), Edits.of(V), Target)
               .moveBody(Old));
  }

  // The edits point into the input's body, so its version is rewritten last.
  SmallVector<Instruction *> CastsToGeneric;
  for (const Version &Original : Versions.originals())
    for (const Version *V : reverse(Versions.liveVersionsOf(Original)))
      CastsToGeneric.append(
          BodyRewriter(*V, Edits, Output, Former[V->number()], Target).run());

  for (Function *Emptied : Former)
    if (Emptied)
      Emptied->eraseFromParent();
  dropFalsifiedAttributes(CastsToGeneric, Target);
}

} // namespace attune

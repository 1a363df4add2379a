#include "by-value/Passing.h"

#include "manifest/Edits.h"
#include "manifest/Signature.h"

#include "llvm/IR/IRBuilder.h"

using namespace llvm;

namespace attune {

Align alignmentOfCopy(const Argument &Param) {
  return Param.getParamAlign().value_or(
      Param.getParent()->getDataLayout().getABITypeAlign(
          Param.getParamByValType()));
}

/// The attributes that say that a pointer is, or may be, written through.
static AttributeMask ofWrites() {
  AttributeMask Mask;
  for (Attribute::AttrKind Kind :
       {Attribute::WriteOnly, Attribute::Writable, Attribute::Initializes,
        Attribute::DeadOnReturn, Attribute::DeadOnUnwind})
    Mask.addAttribute(Kind);
  return Mask;
}

void markOnlyRead(Argument &Param) {
  Param.removeAttrs(ofWrites());
  if (!Param.onlyReadsMemory())
    Param.addAttr(Attribute::ReadOnly);
  Param.addAttr(
      Attribute::getWithCaptureInfo(Param.getContext(), CaptureInfo::none()));
}

/// An alloca in \p F that can stand for the copy that \p Param points to.
static AllocaInst *addVariableLike(const Argument &Param, Function &F) {
  return new AllocaInst(Param.getParamByValType(),
                        Param.getType()->getPointerAddressSpace(), nullptr,
                        alignmentOfCopy(Param), "", F.getEntryBlock().begin());
}

static void copyBefore(CallBase &Call, const Argument &Param) {
  Use &Operand = Call.getArgOperandUse(Param.getArgNo());
  AllocaInst *Copy = addVariableLike(Param, *Call.getFunction());
  Copy->setName("copy");
  IRBuilder<> Builder(&Call);
  Builder.CreateLifetimeStart(Copy);
  Builder.CreateMemCpy(
      Copy, Copy->getAlign(), Operand, Call.getParamAlign(Param.getArgNo()),
      Param.getPassPointeeByValueCopySize(Call.getDataLayout()));
  Operand = Copy;
  if (isa<CallInst>(Call)) {
    Builder.SetInsertPoint(Call.getNextNode());
    Builder.CreateLifetimeEnd(Copy);
  }
}

static void passByAddress(Argument &Param) {
  Function &F = *Param.getParent();
  MemoryEffects Reads = MemoryEffects::argMemOnly(ModRefInfo::Ref);
  for (User *Each : F.users()) {
    auto &Call = *cast<CallBase>(Each);
    Call.removeParamAttrs(Param.getArgNo(),
                          ofWrites().addAttribute(Attribute::ByVal));
    if (Call.getAttributes().hasFnAttr(Attribute::Memory))
      Call.setMemoryEffects(Call.getAttributes().getMemoryEffects() | Reads);
    // The callee now reads its caller's frame.
    if (auto *Plain = dyn_cast<CallInst>(&Call); Plain && Plain->isTailCall())
      Plain->setTailCall(false);
  }
  if (F.hasFnAttribute(Attribute::Memory))
    F.setMemoryEffects(F.getMemoryEffects() | Reads);
  F.removeFnAttr(Attribute::Speculatable);

  // Keep what `byval` implied.
  AttrBuilder Implied(F.getContext());
  Implied.addAttribute(Attribute::NoAlias)
      .addAlignmentAttr(alignmentOfCopy(Param))
      .addDereferenceableAttr(
          Param.getPassPointeeByValueCopySize(F.getDataLayout()));
  Param.removeAttr(Attribute::ByVal);
  Param.addAttrs(Implied);
  markOnlyRead(Param);
}

static Value *addressOf(IRBuilder<> &Builder, Value *Base,
                        const OutputField &Field) {
  return Field.Offset ? Builder.CreateConstInBoundsGEP1_32(Builder.getInt8Ty(),
                                                           Base, Field.Offset)
                      : Base;
}

namespace {
/// The parameters of one function that become operands, each with its fields.
using Expansion = SmallVector<std::pair<Argument *, ArrayRef<OutputField>>>;
} // namespace

static void expandCall(CallBase &Old, Function &Callee, const Signature &New,
                       const Expansion &Parameters) {
  IRBuilder<> Builder(&Old);
  SmallVector<Value *> Operands;
  for (auto [Param, Fields] : Parameters) {
    Align Known = Old.getParamAlign(Param->getArgNo()).valueOrOne();
    for (const OutputField &Field : Fields)
      Operands.push_back(Builder.CreateAlignedLoad(
          Field.Ty,
          addressOf(Builder, Old.getArgOperand(Param->getArgNo()), Field),
          commonAlignment(Known, Field.Offset)));
  }
  CallBase &Call = New.redirect(Old, Callee, Operands);
  Call.takeName(&Old);
  Old.replaceAllUsesWith(&Call);
  Old.eraseFromParent();
}

/// Returns the function that takes the place of \p Old, which is erased.
static Function &passAsOperands(Function &Old, const Expansion &Parameters) {
  Signature New(*Old.getFunctionType());
  for (auto [Param, Fields] : Parameters) {
    New.dropParameter(Param->getArgNo());
    for (const OutputField &Field : Fields)
      New.addParameter(Field.Ty);
  }
  Function &F = New.moveBody(Old);
  for (User *Call : make_early_inc_range(Old.users()))
    expandCall(*cast<CallBase>(Call), F, New, Parameters);

  Argument *Next = F.arg_begin();
  for (const auto &Kept : New.keptParameters()) {
    Next->takeName(Old.getArg(Kept.Number));
    Old.getArg(Kept.Number)->replaceAllUsesWith(Next++);
  }
  IRBuilder<> Builder(&F.getEntryBlock(),
                      F.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  for (auto [Param, Fields] : Parameters) {
    AllocaInst *Variable = addVariableLike(*Param, F);
    Variable->takeName(Param);
    Param->replaceAllUsesWith(Variable);
    for (const OutputField &Field : Fields)
      Builder.CreateAlignedStore(
          Next++, addressOf(Builder, Variable, Field),
          commonAlignment(Variable->getAlign(), Field.Offset));
  }
  Old.eraseFromParent();
  return F;
}

void changePassing(const PassingPlan &Edits, Rewriter &Output) {
  // These edits come first, since the others replace calls.
  SmallVector<std::pair<const Version *, Expansion>, 0> Expansions;
  for (const Version &V : Edits.Versions.live()) {
    Expansion Own;
    for (const Passing &Each : Edits.of(V)) {
      Argument &Param = Output.edit(V, *Each.Param);
      if (Each.How == Passing::AsOperands) {
        Own.emplace_back(&Param, Each.Fields);
        continue;
      }
      for (unsigned Index : Each.Copying.set_bits()) {
        const CallSite &Site = V.callers()[Index];
        copyBefore(Output.edit(*Site.Caller, Site.call()), Param);
      }
      passByAddress(Param);
    }
    if (!Own.empty())
      Expansions.emplace_back(&V, std::move(Own));
  }

  for (auto &[V, Parameters] : Expansions)
    Output.replaceFunction(*V,
                           passAsOperands(Output.functionOf(*V), Parameters));
  SetVector<Function *> Touched;
  for (const Version *V : make_first_range(Expansions)) {
    Touched.insert(&Output.functionOf(*V));
    for (const CallSite &Site : V->callers())
      Touched.insert(&Output.functionOf(*Site.Caller));
  }
  promoteVariables(Touched.getArrayRef());
}

} // namespace attune

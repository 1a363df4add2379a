#include "alignment/AAWantedAlignment.h"

#include "alignment/AAAlign.h"
#include "alignment/Reports.h"
#include "alignment/Variables.h"

#include "llvm/IR/GlobalVariable.h"

using namespace llvm;

namespace attune {

Align AAWantedAlignment::provenFor(const Attributor &A, const Version &In,
                                   const Use &Address) {
  const LowBits &Bits =
      A.lookup<AAAlign>(Position::value(&In, *Address))->state();
  // Conflicting bits mean that the access never runs, so it is not worth an
  // edit.
  return std::max(statedAlignmentOf(Address),
                  Bits.Known.hasConflict() ? Align(1) : Bits.alignment());
}

std::optional<Align> AAWantedAlignment::choiceFor(const Attributor &A,
                                                  const Candidate &Access) {
  Align Width = Access.Most;
  for (const Use *Address : {Access.Address, Access.Partner})
    if (Address)
      Width = std::min(Width, provenFor(A, *Access.In, *Address));
  return Width >= Access.Least ? std::optional(Width) : std::nullopt;
}

void AAWantedAlignment::initialize(Attributor &A) {
  if (!access())
    return;
  Wanted = *choiceFor(A, *access());
  A.inform<AAWantedAlignment>(
      Position::value(position().version(), *position().operand()));
}

Change AAWantedAlignment::update(Attributor &A, ChangedInputs Inputs) {
  Align Before = Wanted;
  for (const Dependency *User : Inputs)
    Wanted = std::max(Wanted, User->input<AAWantedAlignment>().Wanted);
  if (Before == 1 && Wanted > 1)
    for (const Dependency &Source : A.lookup<AAAlign>(position())->inputs())
      A.inform<AAWantedAlignment>(Source.input().position());
  return changedIf(Wanted != Before);
}

static void alignAccess(Instruction &Access, unsigned Operand, Align To) {
  auto *Call = dyn_cast<CallBase>(&Access);
  if (!Call)
    return setLoadStoreAlignment(&Access, To);
  Call->removeParamAttr(Operand, Attribute::Alignment);
  Call->addParamAttr(Operand,
                     Attribute::getWithAlignment(Call->getContext(), To));
}

static void alignVariable(Value &Variable, Align To) {
  if (auto *Local = dyn_cast<AllocaInst>(&Variable))
    Local->setAlignment(To);
  else
    cast<GlobalVariable>(Variable).setAlignment(To);
}

void AAWantedAlignment::manifest(const Attributor &A) const {
  Stage &In = Stage::of(A);
  const Position &At = position();
  if (access()) {
    const auto &Access = *cast<Instruction>(At.operand().getUser());
    In.annotate(At.version(), Access,
                [Operand = At.operand().getOperandNo(),
                 To = Wanted](Instruction &I) { alignAccess(I, Operand, To); });
    In.reportRewrite(AlignedAccesses, "AlignedAccess", Access,
                     "this access is aligned to " + Twine(Wanted.value()) +
                         " bytes");
    return;
  }
  if (!At.isValue() || !isa<AllocaInst, GlobalVariable>(At.value()))
    return;
  const Value &Variable = At.value();
  Align To = std::min(Wanted, A.context<Variables>().limitOf(Variable).Most);
  if (To <= Variables::alignmentOf(Variable))
    return;
  In.annotate(At.version(), Variable, [To](Value &V) { alignVariable(V, To); });
  In.reportRewrite(AlignedVariables, "AlignedVariable", Variable,
                   Twine(isa<AllocaInst>(Variable) ? "this variable " : "") +
                       "is now aligned to " + Twine(To.value()) + " bytes");
}

void AAWantedAlignment::printState(raw_ostream &OS) const {
  OS << Wanted.value();
}

} // namespace attune

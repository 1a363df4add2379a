#include "address-space/SpaceContext.h"

#include "address-space/infer/AAPointerSpaces.h"
#include "address-space/narrow/AAForbiddenSpaces.h"
#include "attune/Transform.h"

#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace attune {

SpaceContext::SpaceContext(const Module &M, const CallGraph &Versions,
                           const GpuTarget &Target, const Options &Opts)
    : M(M), Layout(M.getDataLayout()), Versions(Versions), Target(Target),
      TrustsHost(Opts.HostPointersGlobal && Target.hostPassesGlobalPointers()),
      TrustsConstantMemory(TrustsHost ||
                           Target.constantMemoryHoldsGlobalPointers()),
      NullIsAddress(any_of(
          M, [](const Function &F) { return F.nullPointerIsDefined(); })),
      InfersPrivate(Opts.Private), Uses(Layout), Types(Versions.library()),
      Tests(M, Target),
      ToScalar(Paths.get({Offsets(), static_cast<uint8_t>(Layout.getPointerSize(
                                         Target.genericSpace()))})) {
  WriteClasses.insert({nullptr, nullptr});
  Generic.reserve(Versions.numFunctions());
  for (const Version &V : Versions.originals())
    Generic.emplace_back(V.facts(), Target, Objects);
}

void SpaceContext::provideTo(Attributor &A) {
  A.provide(*this);
  PathCounts.clear();
  Operands = {};
}

void SpaceContext::solve(Attributor &A) {
  provideTo(A);
  for (const Version &V : Versions.live())
    seedVersion(A, V);
  A.solve();
  AAForbiddenSpaces::solve(A);
}

void SpaceContext::seedVersion(Attributor &A, const Version &V) {
  const GenericUses &Matter = usesIn(V);
  for (ArrayRef<const Use *> Kind : Matter.pointerOperands())
    for (const Use *U : Kind)
      A.seed<AAPointerSpaces>(positionOf(V, *U));
  for (const ICmpInst *Compare : Matter.Comparisons)
    for (const Use &U : Compare->operands())
      A.seed<AAPointerSpaces>(positionOf(V, *U.get()));
  for (const Instruction *I : Matter.RoundTripRisks)
    A.seed<AAPointerSpaces>(positionOf(V, *I));

  for (const Argument &Param : V.function().args())
    if (Target.isScalarGenericPointer(Param.getType()))
      A.seed<AAPointerSpaces>(positionOf(V, Param));
  if (Target.isScalarGenericPointer(V.function().getReturnType()))
    A.seed<AAPointerSpaces>(resultOf(V));
  for (const CallBase *Call : V.facts().Calls)
    if (Target.isScalarGenericPointer(Call->getType()))
      A.seed<AAPointerSpaces>(positionOf(V, *Call));
}

const Step *SpaceContext::pathTo(const Value &Pointer) {
  const auto *Vector = dyn_cast<VectorType>(Pointer.getType());
  if (!Vector)
    return ToScalar;
  int64_t Last = Vector->getElementCount().getKnownMinValue() - 1;
  uint8_t Width = ToScalar->Width;
  return Paths.get({Offsets::multiplesOf(Width, 0, Last * Width), Width});
}

Position SpaceContext::positionOf(const Version &In, const Use &U) {
  if (U->getType()->isPointerTy() && Tests.at(U).saysAnything())
    return Position::operand(In, U).withDetail(ToScalar);
  return positionOf(In, *U.get());
}

Position SpaceContext::calleeOf(const Version &In, const CallBase &Call) const {
  return Position::operand(In, Call.getCalledOperandUse()).withDetail(ToScalar);
}

/// The spaces of the variables whose generic addresses \p Initializer holds.
static SpaceSet spacesNamedBy(const Constant &Initializer,
                              const GpuTarget &Target,
                              SmallPtrSetImpl<const Constant *> &Seen) {
  SpaceSet Named;
  SmallVector<const Constant *> Work = {&Initializer};
  while (!Work.empty()) {
    const Constant *Part = Work.pop_back_val();
    if (const auto *Cast = dyn_cast<AddrSpaceCastOperator>(Part)) {
      std::optional<Space> From =
          Target.spaceNumbered(Cast->getSrcAddressSpace());
      if (Cast->getDestAddressSpace() == Target.genericSpace())
        Named |= From ? SpaceSet(*From) : SpaceSet::Elsewhere;
    } else if (!isa<GlobalObject, BlockAddress>(Part)) {
      for (const Value *Operand : Part->operand_values())
        if (Seen.insert(cast<Constant>(Operand)).second)
          Work.push_back(cast<Constant>(Operand));
    }
  }
  return Named;
}

SpaceSet SpaceContext::initialPointersIn(Space S) {
  bool InConstant = S == Space::Constant;
  std::optional<SpaceSet> &Known =
      InConstant ? InitialInConstant : InitialInGlobal;
  if (Known)
    return *Known;

  Known = SpaceSet::hostPointer();
  SmallPtrSet<const Constant *, 16> Seen;
  for (const GlobalVariable &Variable : M.globals()) {
    bool IsConstant =
        Variable.getAddressSpace() == Target.numberOf(Space::Constant);
    if (Variable.hasInitializer() && !Variable.getName().starts_with("llvm.") &&
        (IsConstant == InConstant || Target.constantIsGlobal()))
      *Known |= spacesNamedBy(*Variable.getInitializer(), Target, Seen);
  }
  if (!InConstant && !Target.constantIsGlobal() && mayStoreConstantAddress(M))
    *Known |= Space::Constant;
  if (Known->has(Space::Shared) && !Target.keepsObjectsIn(Space::Shared))
    *Known |= SpaceSet::Elsewhere;
  return *Known;
}

const AddressFlow &SpaceContext::localAddresses() {
  return LocalAddresses ? *LocalAddresses : LocalAddresses.emplace(M);
}

SpaceSet spacesAt(const Attributor &A, const Position &At) {
  const auto *AA = A.lookup<AAPointerSpaces>(At);
  return AA ? AA->spaces() : SpaceSet::Unknown;
}

std::optional<unsigned> solvedSpaceOf(const Attributor &A, const Version &In,
                                      const Use &Pointer) {
  const GpuTarget *Target = Stage::of(A).gpu();
  if (!Target || !Target->isGenericPointer(Pointer->getType()))
    return Pointer->getType()->getPointerAddressSpace();
  auto *Context = A.findContext<SpaceContext>();
  std::optional<Space> Only =
      Context ? spacesAt(A, Context->positionOf(In, Pointer)).onlySpace(*Target)
              : std::nullopt;
  return Only ? std::optional(Target->numberOf(*Only)) : std::nullopt;
}

} // namespace attune

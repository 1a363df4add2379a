#include "address-space/host/AAGlobalWrites.h"

#include "address-space/SpaceContext.h"
#include "address-space/infer/AAPointerSpaces.h"
#include "address-space/infer/CallFacts.h"
#include "address-space/infer/WordCopies.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {

// Details of a function position. With no detail, the position covers the
// function and its callees.
static constexpr char UntilEntry = 0;
static constexpr char Launch = 0;

/// The class with neither a tag nor an object.
constexpr unsigned AnyWrite = 1;
/// Labels an AAGlobalWrites input. Any other input is the AAPointerSpaces of a
/// write's address. Its label is twice the class, plus one if it publishes.
constexpr uint32_t OtherWrites = 0;

/// With more classes than this, the state becomes `AnyWrite`.
constexpr size_t MaxClasses = 32;

Position AAGlobalWrites::before(const Version &In, const Instruction &I) {
  return Position::value(&In, I);
}

Position AAGlobalWrites::launchOf(const Version &V) {
  return Position::function(V).withDetail(&Launch);
}

/// The global or kernel parameter that \p Address is based on, or null.
static const Value *objectOf(const Value &Address) {
  const Value *Object = getUnderlyingObject(&Address);
  if (const auto *Param = dyn_cast<Argument>(Object))
    return Param->getParent()->hasKernelCallingConv() ? Param : nullptr;
  return dyn_cast<GlobalVariable>(Object);
}

static bool mayAlias(const Value *Object, const Value *Other) {
  if (!Object || !Other || Object == Other)
    return true;
  auto IsNoAlias = [](const Value *V) {
    return isa<Argument>(V) && cast<Argument>(V)->hasNoAliasAttr();
  };
  return !IsNoAlias(Object) && !IsNoAlias(Other) &&
         (isa<Argument>(Object) || isa<Argument>(Other));
}

bool AAGlobalWrites::mayChange(SpaceContext &Context,
                               const Use &Address) const {
  if (!Publishes)
    return false;
  const MDNode *Tag = TypeAliases::tagOf(*cast<Instruction>(Address.getUser()));
  const Value *Object = objectOf(*Address);
  return any_of(Classes, [&](unsigned Number) {
    auto [WrittenTag, Written] = Context.WriteClasses[Number];
    // As in LLVM, TBAA does not separate accesses to the same known object.
    return (Object && Object == Written) ||
           (mayAlias(Object, Written) &&
            Context.Types.mayAlias(Tag, WrittenTag));
  });
}

bool AAGlobalWrites::writesAnything() const {
  return !Classes.empty() && Classes.front() == AnyWrite;
}

void AAGlobalWrites::addClass(unsigned Number) {
  auto *Place = lower_bound(Classes, Number);
  if (writesAnything() || (Place != Classes.end() && *Place == Number))
    return;
  if (Number == AnyWrite || Classes.size() == MaxClasses)
    Classes = {AnyWrite};
  else
    Classes.insert(Place, Number);
}

void AAGlobalWrites::addUnknownCode() {
  addClass(AnyWrite);
  Publishes = true;
}

void AAGlobalWrites::giveUp(Attributor & /*A*/) { addUnknownCode(); }

/// Whether \p Write may store the address of shared or private memory.
static bool mayStoreLocalAddress(const Instruction &Write,
                                 const AddressFlow &Flow) {
  if (isa<MemTransferInst>(Write))
    return Flow.carriesAddress(Write);
  if (isa<MemSetInst, AtomicRMWInst>(Write))
    return Flow.carriesAddress(*Write.getOperand(1));
  if (const auto *Exchange = dyn_cast<AtomicCmpXchgInst>(&Write))
    return Flow.carriesAddress(*Exchange->getNewValOperand());
  if (isa<StoreInst>(Write))
    return Flow.carriesAddress(*Write.getOperand(0));
  return !isa<IntrinsicInst>(Write) ||
         any_of(Write.operand_values(), [&](const Value *Operand) {
           return Flow.carriesAddress(*Operand);
         });
}

static bool mayBeGlobal(SpaceSet Address) {
  return Address.has(Space::Global) || !Address.isKnown();
}

static bool isSharedOrPrivate(const Use &Address, const GpuTarget &Target) {
  return Target.pointsTo(Address->getType(), Space::Shared) ||
         Target.pointsTo(Address->getType(), Space::Private);
}

void AAGlobalWrites::addWrite(Attributor &A, const Use &Address) {
  auto &Context = A.context<SpaceContext>();
  if (isSharedOrPrivate(Address, Context.Target))
    return;
  const auto &Write = *cast<Instruction>(Address.getUser());
  unsigned Class = Context.WriteClasses.insert(
      {mayCopyDevicePointerByWords(Write) ? nullptr : TypeAliases::tagOf(Write),
       objectOf(*Address)});
  bool IsAddress = mayStoreLocalAddress(Write, Context.localAddresses());
  // This attribute is created during updates. If it created paths, the order of
  // updates would decide which paths exceed the limits in Tracer.cpp.
  if (Context.Target.isGenericPointer(Address->getType())) {
    Position At = Context.positionOf(*position().version(), Address);
    if (A.lookup<AAPointerSpaces>(At)) {
      A.query<AAPointerSpaces>(At, 2 * Class + IsAddress);
      return;
    }
  }
  addClass(Class);
  Publishes |= IsAddress;
}

static bool isAssumeLike(const CallBase &Call) {
  return isa<IntrinsicInst>(Call) &&
         cast<IntrinsicInst>(Call).isAssumeLikeIntrinsic();
}

/// Visits the addresses that \p I writes, which is no call to an exact callee.
/// Returns false if it may write anywhere.
template <typename Visitor>
static bool forEachWrite(const GpuTarget &Target, const Instruction &I,
                         Visitor Visit) {
  const auto *Call = dyn_cast<CallBase>(&I);
  if (!Call) {
    if (isa<StoreInst>(I))
      Visit(I.getOperandUse(StoreInst::getPointerOperandIndex()));
    else if (isa<AtomicRMWInst, AtomicCmpXchgInst>(I))
      Visit(I.getOperandUse(0));
    else
      return isa<LoadInst, FenceInst>(I) || !I.mayWriteToMemory();
    return true;
  }
  if (isAssumeLike(*Call) || Target.onlySynchronizes(*Call) ||
      keepsNoAddress(*Call) || isRegisterOnlyAssembly(*Call) ||
      Call->getIntrinsicID() == Intrinsic::trap)
    return true;

  MemoryEffects Effects =
      Call->getMemoryEffects().getWithoutLoc(IRMemLocation::InaccessibleMem);
  if (GpuTarget::storesByDescriptor(*Call) ||
      !Effects.getWithoutLoc(IRMemLocation::ArgMem).onlyReadsMemory())
    return false;
  if (!Effects.onlyReadsMemory())
    for (const Use &Operand : Call->args())
      if (Operand->getType()->isPtrOrPtrVectorTy() &&
          !Call->onlyReadsMemory(Call->getArgOperandNo(&Operand)))
        Visit(Operand);
  return true;
}

void AAGlobalWrites::addEffectsOf(Attributor &A, const Instruction &I) {
  auto &Context = A.context<SpaceContext>();
  // Programs build locks from relaxed atomics and volatile flags.
  Synchronizes |= I.isAtomic() || I.isVolatile();
  if (const auto *Call = dyn_cast<CallBase>(&I)) {
    const Version *Callee =
        Context.Versions.callee(*position().version(), *Call);
    if (Callee && Callee->isExact()) {
      A.query<AAGlobalWrites>(Position::function(*Callee), OtherWrites);
      return;
    }
    if (!isAssumeLike(*Call) && !isa<MemIntrinsic>(Call) &&
        !Call->hasFnAttr(Attribute::NoSync))
      Synchronizes |= Call->isConvergent() || Call->mayReadOrWriteMemory();
  }
  if (!forEachWrite(Context.Target, I,
                    [&](const Use &Address) { addWrite(A, Address); }))
    addUnknownCode();
}

/// \p I may have an AAGlobalWrites of its own, which a backward scan can reuse.
static bool isQueryPoint(const Instruction &I) {
  if (const auto *Call = dyn_cast<CallBase>(&I))
    return isa<MemTransferInst>(Call) || definedCallee(*Call);
  const DataLayout &Layout = I.getDataLayout();
  return isa<LoadInst>(I) &&
         Layout.getTypeStoreSize(I.getType()).getKnownMinValue() >=
             Layout.getPointerSize();
}

void AAGlobalWrites::addUntil(Attributor &A, const Instruction &End) {
  const Version &In = *position().version();
  auto AddThrough = [&](const Instruction &I) {
    addEffectsOf(A, I);
    A.query<AAGlobalWrites>(before(In, I), OtherWrites);
  };
  for (const Instruction *I = End.getPrevNode(); I; I = I->getPrevNode()) {
    if (isQueryPoint(*I))
      return AddThrough(*I);
    addEffectsOf(A, *I);
    if (isWorst())
      return;
  }
  if (End.getParent()->isEntryBlock())
    A.query<AAGlobalWrites>(Position::function(In).withDetail(&UntilEntry),
                            OtherWrites);
  for (const BasicBlock *From : predecessors(End.getParent()))
    AddThrough(*From->getTerminator());
}

void AAGlobalWrites::addCallers(Attributor &A, bool WholeLaunch) {
  const Version &In = *position().version();
  if (In.function().hasKernelCallingConv()) {
    if (WholeLaunch)
      A.query<AAGlobalWrites>(Position::function(In), OtherWrites);
  } else if (!In.hasOnlyDirectCallers()) {
    addUnknownCode();
    return;
  }
  for (const CallSite &Site : In.callers())
    A.query<AAGlobalWrites>(WholeLaunch ? launchOf(*Site.Caller)
                                        : before(*Site.Caller, Site.call()),
                            OtherWrites);
}

void AAGlobalWrites::initialize(Attributor &A) {
  if (position().isValue()) {
    addUntil(A, cast<Instruction>(position().value()));
  } else if (position().detail()) {
    addCallers(A, position().detail() == &Launch);
  } else {
    for (const Instruction &I : instructions(position().version()->function()))
      if (!isWorst())
        addEffectsOf(A, I);
  }
}

Change AAGlobalWrites::update(Attributor & /*A*/, ChangedInputs Inputs) {
  if (isWorst())
    return Change::No;
  auto Summary = [&] {
    return std::tuple(Classes.size(), writesAnything(), Synchronizes,
                      Publishes);
  };
  auto Before = Summary();
  for (const Dependency *Input : Inputs) {
    if (Input->label() == OtherWrites) {
      const auto &Other = Input->input<AAGlobalWrites>();
      if (Other.Classes != Classes)
        for (unsigned Number : Other.Classes)
          addClass(Number);
      Synchronizes |= Other.Synchronizes;
      Publishes |= Other.Publishes;
      continue;
    }
    if (mayBeGlobal(Input->input<AAPointerSpaces>().spaces())) {
      addClass(Input->label() / 2);
      Publishes |= Input->label() % 2 != 0;
    }
  }
  return changedIf(Before != Summary());
}

/// Whether \p I itself, rather than an exact callee, made an attribute publish.
static bool isPublisher(const Attributor &A, const Version &In,
                        const Instruction &I) {
  auto &Context = A.context<SpaceContext>();
  if (const auto *Call = dyn_cast<CallBase>(&I))
    if (const Version *Callee = Context.Versions.callee(In, *Call);
        Callee && Callee->isExact())
      return false;
  bool ToGlobal = false;
  bool IsKnown = forEachWrite(Context.Target, I, [&](const Use &Address) {
    const auto *Solved =
        Context.Target.isGenericPointer(Address->getType())
            ? A.lookup<AAPointerSpaces>(Context.positionOf(In, Address))
            : nullptr;
    ToGlobal |= Solved ? mayBeGlobal(Solved->spaces())
                       : !isSharedOrPrivate(Address, Context.Target);
  });
  return !IsKnown ||
         (ToGlobal && mayStoreLocalAddress(I, Context.localAddresses()));
}

/// Reads again what `initialize` read, so that solving records nothing.
const Value *AAGlobalWrites::ownPublisher(const Attributor &A) const {
  const Version &In = *position().version();
  const Function &F = In.function();
  if (position().detail())
    return F.hasKernelCallingConv() || In.hasOnlyDirectCallers() ? nullptr : &F;
  if (!position().isValue()) {
    for (const Instruction &I : instructions(F))
      if (isPublisher(A, In, I))
        return &I;
    return nullptr;
  }
  const auto &End = cast<Instruction>(position().value());
  for (const Instruction *I = End.getPrevNode(); I; I = I->getPrevNode()) {
    if (isPublisher(A, In, *I))
      return I;
    if (isQueryPoint(*I))
      return nullptr;
  }
  for (const BasicBlock *From : predecessors(End.getParent()))
    if (isPublisher(A, In, *From->getTerminator()))
      return From->getTerminator();
  return nullptr;
}

void AAGlobalWrites::printState(raw_ostream &OS) const {
  OS << (writesAnything() ? "any" : std::to_string(Classes.size()))
     << " kinds of write" << (Synchronizes ? ", synchronizes" : "")
     << (Publishes ? ", publishes" : "");
}

void AAGlobalWrites::printDetail(raw_ostream &OS) const {
  if (position().detail())
    OS << (position().detail() == &Launch ? " of the launch" : " until entry");
}

} // namespace attune

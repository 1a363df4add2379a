// One rule for each thing that can be done with an address. Anything else lets
// the address escape, and then anyone may write the slot.

#include "address-space/infer/AAStoredThrough.h"

#include "address-space/infer/AAPointerSpaces.h"
#include "address-space/infer/CallFacts.h"
#include "address-space/infer/Tracer.h"
#include "address-space/infer/WordCopies.h"
#include "callgraph/Callbacks.h"
#include "ir/Derivation.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace attune {
namespace {

class Uses : Tracer {
public:
  Uses(Attributor &A, AAStoredThrough &Self) : Tracer(A, Self) {}

  void ofResult();
  void ofValue(const Value &V);

private:
  void ofUse(const Use &U);
  void ofUseIn(const Instruction &User, const Use &U);
  void ofAddress(const Instruction &Access, const Value *Stored, Type *Loaded);
  void ofStoredValue(const StoreInst &Store);
  void ofExtraction(const Instruction &Extract, std::optional<Offsets> Start);
  void ofInsertion(const Use &U, std::optional<Offsets> Start);
  void ofMemoryIntrinsic(const MemIntrinsic &Call, const Use &U);
  void ofCall(const CallBase &Call, const Use &U);
  bool ofPossibleCallees(const CallBase &Call, const Use &U);
  bool ofCaptures(const ParallelRegion &Region);
  bool ofFetchedCaptures();

  bool wantsStores() const { return Slot.Wanted == Want::Stores; }
  bool isRuledOutByType(const Instruction &Access);
  /// The path from the value that the current use sees.
  const Step *pathFrom(const Use &U) {
    return U->getType()->isPointerTy() ? through(*U, Slot) : Path;
  }

  /// The path's second step, relative to the pointer of the current use.
  Step Slot = *Path->Next;
};

} // namespace

void Uses::ofResult() {
  auto Follow = [&](const Crossing &To) { forward(To.At, Path, Edge(To)); };
  if (Context.Versions.forEachReceiver(Self.position(), Follow))
    lose(cause::Escapes, In->function());
}

void Uses::ofValue(const Value &V) {
  if (!V.getType()->isPointerTy()) {
    for (const Use &U : V.uses())
      ofUse(U);
    return;
  }
  if (Path->Width != Context.Layout.getPointerTypeSize(V.getType())) {
    lose(cause::Escapes, V);
    return;
  }
  if (auto Writers = isa<Argument>(V)
                         ? Context.Summaries.writersOf(Self.position(), *Path)
                         : std::nullopt) {
    Self.skipRelays();
    for (const Position &Writer : *Writers)
      forward(Writer, Path);
    return;
  }
  for (const auto &[U, Distance, Loaded, Stored] : Context.Uses.of(V)) {
    if (wantsStores() ? Loaded : Stored)
      continue;
    Slot.At = Path->Next->At - Distance;
    if (uint32_t Size = Loaded + Stored;
        Size && Overlap(Slot.At, Slot.Width, Size).isNone())
      continue;
    ofUse(*U);
  }
}

void Uses::ofUse(const Use &U) {
  const auto *User = dyn_cast<Instruction>(U.getUser());
  if (!User) {
    // Dead constants stay in use lists, and are no escape.
    const auto *Holder = cast<Constant>(U.getUser());
    if (isa<GlobalValue>(Holder) || Holder->isConstantUsed())
      lose(cause::Escapes, *Holder);
    return;
  }
  if (Self.position().version()) {
    ofUseIn(*User, U);
    return;
  }
  for (const Version *V :
       Context.Versions.liveVersionsOf(*User->getFunction())) {
    In = V;
    ofUseIn(*User, U);
  }
}

void Uses::ofUseIn(const Instruction &User, const Use &U) {
  unsigned Number = U.getOperandNo();
  switch (User.getOpcode()) {
  case Instruction::Load:
    return ofAddress(User, nullptr, User.getType());
  case Instruction::Store:
    if (Number == StoreInst::getPointerOperandIndex())
      return ofAddress(User, User.getOperand(0), nullptr);
    return ofStoredValue(cast<StoreInst>(User));
  case Instruction::AtomicRMW:
  case Instruction::AtomicCmpXchg:
    if (Number == 0) {
      const Value *New = User.getOperand(User.getNumOperands() - 1);
      return ofAddress(User, New, New->getType());
    }
    break;
  case Instruction::PHI:
  case Instruction::Select:
  case Instruction::Freeze:
    return forward(User, pathFrom(U));
  case Instruction::ICmp:
    if (U->getType()->isPtrOrPtrVectorTy())
      return;
    break;
  case Instruction::Ret:
    // A direct caller follows a `returned` operand for itself.
    if (!In->function().getAttributes().hasAttrSomewhere(Attribute::Returned) ||
        !In->callbacks().empty())
      forward(Position::result(*In), pathFrom(U));
    return;
  case Instruction::Call:
  case Instruction::Invoke:
    return ofCall(cast<CallBase>(User), U);
  case Instruction::ExtractValue:
    return ofExtraction(
        User,
        offsetIn(U->getType(), cast<ExtractValueInst>(User).getIndices()));
  case Instruction::ExtractElement:
    if (Number == 0)
      return ofExtraction(User,
                          offsetOfElement(U->getType(), User.getOperand(1)));
    break;
  case Instruction::InsertValue:
    return ofInsertion(
        U, offsetIn(User.getType(), cast<InsertValueInst>(User).getIndices()));
  case Instruction::InsertElement:
    if (Number < 2)
      return ofInsertion(U,
                         offsetOfElement(User.getType(), User.getOperand(2)));
    break;
  default:
    break;
  }
  lose(cause::Escapes, User);
}

/// TBAA never rules out an access at a fixed offset: LLVM tolerates such puns.
bool Uses::isRuledOutByType(const Instruction &Access) {
  if (Slot.At.isExact() || mayCopyPointerByWords(Access) ||
      Context.Types.mayAlias(Slot.Tag, TypeAliases::tagOf(Access)))
    return false;
  if (wantsStores())
    Self.addOwn(SpaceSet::Punned);
  return true;
}

void Uses::ofAddress(const Instruction &Access, const Value *Stored,
                     Type *Loaded) {
  if (wantsStores() ? !Stored : !Loaded)
    return;
  Overlap Slots = overlap(Slot, wantsStores() ? Stored->getType() : Loaded);
  if (Slots.isNone() || isRuledOutByType(Access))
    return;

  const auto *Update = dyn_cast<AtomicRMWInst>(&Access);
  bool Computes = Update && Update->getOperation() != AtomicRMWInst::Xchg;
  // OpenMP's runtime spells an atomic load as an update with zero.
  if (Computes && Update->getOperation() == AtomicRMWInst::Or &&
      isa<Constant>(Stored) && cast<Constant>(Stored)->isNullValue()) {
    if (wantsStores())
      return;
    Computes = false;
  }
  if (Slots.Torn || Computes)
    lose(wantsStores() ? cause::OverwrittenByData : cause::Escapes, Access);
  else if (wantsStores())
    backToOperand(*In,
                  Access.getOperandUse(
                      isa<StoreInst>(Access) ? 0 : Access.getNumOperands() - 1),
                  holding(*Slots.Inside, Slot));
  else
    forward(Access, holding(*Slots.Inside, Slot));
}

/// Whoever loads the address again can write the slot too.
void Uses::ofStoredValue(const StoreInst &Store) {
  if (Store.isVolatile()) {
    lose(cause::Escapes, Store);
    return;
  }
  const Value &Address = *Store.getPointerOperand();
  // Loads of a self-referential object lead back to this store with ever longer
  // paths, until the limit. Only the first round is worth its cost.
  if (!wantsStores() && Context.Uses.storesOwnAddress(Store)) {
    lose(cause::TooManyPaths, *getUnderlyingObject(&Address));
    return;
  }
  Step Holder = *pathFrom(Store.getOperandUse(0));
  Holder.Wanted = Want::Loads;
  Holder.Tag = TypeAliases::tagOf(Store);
  back(Address, through(Address, Holder));
}

void Uses::ofExtraction(const Instruction &Extract,
                        std::optional<Offsets> Start) {
  Overlap Slots =
      overlap(*Path, Extract.getType(), Start.value_or(Offsets::any()));
  if (Slots.Torn)
    lose(cause::Escapes, Extract);
  else if (Slots.Inside)
    forward(Extract, holding(*Slots.Inside, *Path));
}

void Uses::ofInsertion(const Use &U, std::optional<Offsets> Start) {
  const Step *Along = pathFrom(U);
  if (!Start)
    lose(cause::Escapes, *U.getUser());
  else if (U.getOperandNo() == 0)
    forward(*U.getUser(), Along);
  else
    forward(*U.getUser(), holding(Along->At + *Start, *Along));
}

void Uses::ofMemoryIntrinsic(const MemIntrinsic &Call, const Use &U) {
  if (!U->getType()->isPointerTy()) {
    lose(cause::Escapes, Call);
    return;
  }
  bool Writes = &U == &Call.getRawDestUse();
  if (Writes != wantsStores())
    return;

  KnownBits Length = knownBitsOf(*Call.getLength(), Context.Layout);
  uint64_t Most = Length.getMaxValue().getLimitedValue();
  Overlap Slots(Slot.At, Slot.Width, Most);
  if (!Length.isConstant() && Slots.Inside)
    Slots.Torn = !Slot.At.areMultiplesOf(Slot.Width) ||
                 Length.countMinTrailingZeros() < Log2_32_Ceil(Slot.Width);
  if (Slots.isNone() || isRuledOutByType(Call))
    return;

  const auto *Fill = dyn_cast<MemSetInst>(&Call);
  const auto *Byte = Fill ? dyn_cast<Constant>(Fill->getValue()) : nullptr;
  if (Slots.Torn || (Fill && !(Byte && Byte->isNullValue())))
    lose(Writes ? cause::OverwrittenByData : cause::Escapes, Call);
  else if (Fill)
    Self.addOwn(Context.nullPointer());
  else if (Writes)
    back(Call, holding(*Slots.Inside, Slot));
  else
    back(*Call.getRawDest(),
         through(*Call.getRawDest(),
                 {*Slots.Inside, Slot.Width, Want::Loads, nullptr, Slot.Next}));
}

void Uses::ofCall(const CallBase &Call, const Use &U) {
  if (isAnnotation(Call) || releasesMemory(Call) ||
      Context.Target.spaceTestedBy(Call))
    return;
  if (isa<MemSetInst, MemTransferInst>(Call))
    return ofMemoryIntrinsic(cast<MemIntrinsic>(Call), U);
  if (Call.isLaunderOrStripInvariantGroup())
    return forward(Call, pathFrom(U));
  if (!Call.isArgOperand(&U))
    return lose(cause::Escapes, Call);

  unsigned Number = Call.getArgOperandNo(&U);
  bool IsPointer = U->getType()->isPointerTy();
  if (returnedOperand(Call) == &U)
    forward(Call, pathFrom(U));
  auto Region = ParallelRegion::match(Call);
  if (Region && &U == &Region->captures() && ofCaptures(*Region))
    return;
  if (IsPointer && cannotAffectPointee(Call, Number, Slot.Wanted))
    return;
  if (ParallelRegion::fetchesCaptures(Call) && ofFetchedCaptures())
    return;

  // The callee may access a `byval` copy with other TBAA types.
  SaveAndRestore Tag(Slot.Tag,
                     Call.isByValArgument(Number) ? nullptr : Slot.Tag);
  if (Context.PossibleCallees && ofPossibleCallees(Call, U))
    return;
  auto Follow = [&](const Crossing &To) {
    // The uses of a constant are in many versions, so no call index fits.
    bool HasIndex = To.How == Crossing::Callee && Self.position().version();
    if (To.How != Crossing::Local)
      forward(To.At, pathFrom(U), HasIndex ? Edge(To) : Edge());
  };
  if (Context.Versions.forEachReceiver(Position::operand(*In, U), Follow,
                                       Follow))
    lose(cause::Escapes, Call);
}

/// An object is passed to its own virtual functions, so its vtable is known
/// only on the assumption that they are. AACallTargets checks that, by the
/// input that this adds. Returns whether \p U was followed.
bool Uses::ofPossibleCallees(const CallBase &Call, const Use &U) {
  ArrayRef<const Version *> Callees;
  const Version *Named = Context.Versions.callee(*In, Call);
  auto OfType = Context.PossibleCallees->find(Call.getFunctionType());
  if (Call.isIndirectCall() && OfType != Context.PossibleCallees->end())
    Callees = OfType->second;
  else if (Named && !Named->isExact() && Named->isClonable())
    Callees = Named;
  if (Callees.empty() ||
      U.getOperandNo() >= Call.getFunctionType()->getNumParams())
    return false;

  if (!Named)
    A.query<AAPointerSpaces>(Context.calleeOf(*In, Call),
                             Edge(Edge::Address).label());
  for (const Version *Callee : Callees) {
    const Argument &Param = *Callee->function().getArg(U.getOperandNo());
    forward(Position::value(Callee, Param), pathFrom(U));
    // The callee leaves that to its callers, and this call does not know.
    if (Param.hasReturnedAttr())
      forward(Call, pathFrom(U));
  }
  return true;
}

/// The OpenMP runtime passes the elements of the captures array to the outlined
/// function, or the array to the wrapper. Returns whether both were followed.
bool Uses::ofCaptures(const ParallelRegion &Region) {
  auto BodyOf = [&](const Use &Callback) -> const Version * {
    const auto *F = dyn_cast<Function>(Callback);
    return F ? Context.Versions.exact(*F) : nullptr;
  };
  const Version *Outlined = BodyOf(Region.outlined());
  const Version *Wrapper = BodyOf(Region.wrapper());
  if (!Outlined || (!Wrapper && !isa<ConstantPointerNull>(Region.wrapper())))
    return false;

  if (!wantsStores()) {
    for (const Argument &Param :
         drop_begin(Outlined->function().args(),
                    std::min<size_t>(ParallelRegion::FirstCapturedParameter,
                                     Outlined->function().arg_size()))) {
      Overlap Slots =
          overlap(Slot, Param.getType(),
                  Offsets::exactly(ParallelRegion::offsetOf(Param)));
      if (Slots.Torn || !Region.passes(Param))
        return false;
      if (Slots.Inside)
        forward(Position::value(Outlined, Param), holding(*Slots.Inside, Slot));
    }
  }
  if (!Wrapper)
    return true;

  auto Fetches = ParallelRegion::fetchesIn(Wrapper->function());
  Step Holder = *through(*Region.captures(), Slot);
  Holder.Wanted = Want::Loads;
  for (const Value *Address : Fetches)
    back(Position::value(Wrapper, *Address), through(*Address, Holder));
  return !Fetches.empty();
}

/// In an OpenMP wrapper, the runtime stores the address of the captures array.
/// Returns whether every parallel region that uses the wrapper is known.
bool Uses::ofFetchedCaptures() {
  if (!wantsStores())
    return true;
  if (!Slot.Next || Slot.At != Offsets() || In->hasUnknownCallers() ||
      !In->callers().empty())
    return false;
  for (const Use *Callback : In->callbacks()) {
    auto Region = ParallelRegion::match(*Callback->getUser());
    if (!Region || Callback != &Region->wrapper())
      return false;
    const Function &Caller =
        *cast<CallBase>(Callback->getUser())->getFunction();
    for (const Version *V : Context.Versions.liveVersionsOf(Caller))
      back(Position::value(V, *Region->captures()), holding(Offsets(), Slot));
  }
  return true;
}

void AAStoredThrough::initialize(Attributor &A) {
  if (position().kind() == Position::Kind::Result)
    Uses(A, *this).ofResult();
  else
    Uses(A, *this).ofValue(position().value());
}

} // namespace attune

// One rule for each way to define a value. A rule serves two kinds of path: one
// that ends at the value, and a deep one that continues into its pointee.

#include "address-space/infer/AAPointerSpaces.h"

#include "address-space/infer/CallFacts.h"
#include "address-space/infer/Integers.h"
#include "address-space/infer/Tracer.h"
#include "target/guards/Hiding.h"

#include "llvm/IR/DataLayout.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace attune {
namespace {

class Sources : Tracer {
public:
  Sources(Attributor &A, AAPointerSpaces &Self) : Tracer(A, Self) {}

  void ofResult();
  void ofValue(const Value &V);

private:
  bool isDeep() const { return Path->Next; }
  bool hasGenericBits(unsigned Number) const;
  /// Whether \p V is an integer that is just the pointer in question.
  bool isAddressAsInteger(const Value &V) const {
    return V.getType()->isIntegerTy(8 * Path->Width) && Path->At == Offsets();
  }
  void addRoot(const Value &Root, Space S);
  void addHostPointer(const Value &Holder, const Step &Slot, bool Trusted);

  void ofOperator(const Operator &Op);
  void ofCast(const AddrSpaceCastOperator &Cast);
  void ofGEP(const GEPOperator &GEP);
  void ofPhi(const PHINode &Phi);
  void ofSelect(const SelectInst &Select);
  void ofBits(const Operator &Op);
  void ofArithmetic(const Operator &Op);
  void ofRead(const Instruction &Reader, const Value &Address);
  void ofCall(const CallBase &Call);

  void ofPart(const Value &Part, const Offsets &Start, const Step &Slot);
  void ofInsertion(const User &Insert, std::optional<Offsets> Start);
  void ofExtraction(const User &Extract, std::optional<Offsets> Start);
  void ofShuffle(const ShuffleVectorInst &Shuffle);
  void ofConstant(const Constant &C);

  void ofObject(const Value &Object, std::optional<Space> Home);
  void ofVariable(const GlobalVariable &Variable);
  void ofParameter(const Argument &Param);
  void ofKernelParameter(const Argument &Param);
  void ofCallers(const Argument &Param, const Step *Along);
  Objection crossCall(const Step *Along);
};

} // namespace

bool Sources::hasGenericBits(unsigned Number) const {
  std::optional<Space> S = Context.Target.spaceNumbered(Number);
  return Number == Context.Target.genericSpace() ||
         (S && Context.Target.hasGenericBits(*S));
}

void Sources::addRoot(const Value &Root, Space S) {
  Self.addOwn(S);
  if (S == Space::Private && !Context.InfersPrivate)
    Self.lose(cause::PrivateTurnedOff, &Root, SpaceSet::Elsewhere);
}

/// We do not follow the host's pointers into the memory that they point to.
void Sources::addHostPointer(const Value &Holder, const Step &Slot,
                             bool Trusted) {
  if (Slot.Next)
    lose(cause::LoadedFromUntracked, Holder);
  else if (Trusted)
    Self.addOwn(SpaceSet::hostPointer());
  else
    lose(cause::HostPointer, Holder);
}

void Sources::ofResult() { crossCall(Path); }

void Sources::ofValue(const Value &V) {
  if (isa<UndefValue>(V))
    return;
  if (Type *Ty = V.getType()->getScalarType(); Ty->isPointerTy()) {
    // Memory may reinterpret a pointer as one of another space.
    unsigned Number = Ty->getPointerAddressSpace();
    bool IsReadAsGeneric = !isDeep() && Number != Context.Target.genericSpace();
    if (Path->Width != Context.Layout.getPointerSize(Number) ||
        !Path->At.areMultiplesOf(Path->Width) ||
        (IsReadAsGeneric && !hasGenericBits(Number))) {
      lose(cause::FromInteger, V);
      return;
    }
    if (IsReadAsGeneric && !Context.PossibleCallees) {
      Self.addOwn(SpaceSet(*Context.Target.spaceNumbered(Number)) |
                  SpaceSet::Null);
      return;
    }
  }

  if (const auto *Param = dyn_cast<Argument>(&V))
    ofParameter(*Param);
  else if (const auto *Op = dyn_cast<Operator>(&V))
    ofOperator(*Op);
  else if (const auto *C = dyn_cast<Constant>(&V))
    ofConstant(*C);
  else
    lose(cause::UnknownOperation, V);
}

void Sources::ofOperator(const Operator &Op) {
  const auto *I = dyn_cast<Instruction>(&Op);
  if (Instruction::isBinaryOp(Op.getOpcode()) && isAddressAsInteger(Op))
    return ofArithmetic(Op);
  if (!isDeep() && Context.Target.pointsToCluster(Op))
    return addRoot(Op, Space::Cluster);
  switch (I || isa<GEPOperator>(Op) || Instruction::isCast(Op.getOpcode())
              ? Op.getOpcode()
              : 0) {
  case Instruction::AddrSpaceCast:
    return ofCast(cast<AddrSpaceCastOperator>(Op));
  case Instruction::GetElementPtr:
    return ofGEP(cast<GEPOperator>(Op));
  case Instruction::PHI:
    return ofPhi(*cast<PHINode>(I));
  case Instruction::Select:
    return ofSelect(*cast<SelectInst>(I));
  case Instruction::Freeze:
    // It turns poison into any address.
    Self.addOwn(SpaceSet::adrift());
    return back(*Op.getOperand(0), Path);
  case Instruction::BitCast:
    return back(*Op.getOperand(0), Path);
  case Instruction::IntToPtr:
  case Instruction::PtrToInt:
    return ofBits(Op);
  case Instruction::Alloca:
    return ofObject(Op, isDeep() || Op.isSwiftError()
                            ? std::nullopt
                            : Context.Target.assumedSpace(Op));
  case Instruction::Load:
  case Instruction::AtomicRMW:
  case Instruction::AtomicCmpXchg:
    return ofRead(*I, *Op.getOperand(0));
  case Instruction::Call:
  case Instruction::Invoke:
    return ofCall(*cast<CallBase>(I));
  case Instruction::InsertValue:
    return ofInsertion(
        Op, offsetIn(Op.getType(), cast<InsertValueInst>(I)->getIndices()));
  case Instruction::ExtractValue:
    return ofExtraction(Op, offsetIn(Op.getOperand(0)->getType(),
                                     cast<ExtractValueInst>(I)->getIndices()));
  case Instruction::InsertElement:
    return ofInsertion(Op, offsetOfElement(Op.getType(), Op.getOperand(2)));
  case Instruction::ExtractElement:
    return ofExtraction(
        Op, offsetOfElement(Op.getOperand(0)->getType(), Op.getOperand(1)));
  case Instruction::ShuffleVector:
    return ofShuffle(*cast<ShuffleVectorInst>(I));
  default:
    lose(Op.getType()->isPtrOrPtrVectorTy() ? cause::UnknownOperation
                                            : cause::OverwrittenByData,
         Op);
  }
}

static bool isNeverNull(const Value &Pointer, const GpuTarget &Target) {
  const Value *Base = &Pointer;
  if (const auto *GEP = dyn_cast<GEPOperator>(Base); GEP && GEP->isInBounds())
    Base = GEP->getPointerOperand();
  if (const auto *Variable = dyn_cast<GlobalVariable>(Base))
    return !Variable->hasExternalWeakLinkage();
  // The runtime allocates a kernel's shared buffers.
  if (const auto *Param = dyn_cast<Argument>(Base))
    return Param->hasByValAttr() ||
           (Param->getParent()->hasKernelCallingConv() &&
            Target.pointsTo(Param->getType(), Space::Shared));
  return isa<AllocaInst>(Base);
}

void Sources::ofCast(const AddrSpaceCastOperator &Cast) {
  const Value &Source = *Cast.getPointerOperand();
  if (isDeep()) {
    if (Source.getType()->isVectorTy())
      lose(cause::UnknownOperation, Cast);
    else
      back(Source, through(Source, *Path->Next));
    return;
  }
  // AMDGPU's vtables hold functions as global pointers.
  if (Context.PossibleCallees && hasGenericBits(Cast.getSrcAddressSpace()))
    return back(Source, Path);
  std::optional<Space> From =
      Context.Target.spaceNumbered(Cast.getSrcAddressSpace());
  if (!From || !Context.Target.keepsObjectsIn(*From)) {
    Self.lose(cause::OtherSpace, &Cast, SpaceSet::Elsewhere);
    return;
  }
  addRoot(Cast, *From);
  const GpuTarget &Target = Context.Target;
  if ((Target.castsKeepNull() || Target.hasGenericBits(*From)) &&
      !isNeverNull(Source, Target))
    Self.addOwn(SpaceSet::Null);
}

void Sources::ofGEP(const GEPOperator &GEP) {
  const Value &Base = *GEP.getPointerOperand();
  if (!GEP.isInBounds() && !GEP.hasAllZeroIndices()) {
    // An offset from null is how some front ends spell `inttoptr`.
    if (isa<ConstantPointerNull>(Base)) {
      lose(cause::FromInteger, GEP);
      return;
    }
    if (!isDeep())
      Self.addOwn(SpaceSet::adrift());
  }
  const Step *Along = Path;
  if (GEP.getType()->isVectorTy() && !Base.getType()->isVectorTy())
    Along = holding(Offsets(), *Along);
  if (isDeep()) {
    const ConstantInt *Index = Context.Operands.choiceOf(In, GEP);
    Along =
        rebased(*Along, Index ? Offsets::addedBy(GEP, *Index, Context.Layout)
                              : Context.Uses.addedBy(GEP));
  }
  if (In)
    backToOperand(*In, GEP.getOperandUse(0), Along);
  else
    back(Base, Along);
}

void Sources::ofPhi(const PHINode &Phi) {
  const Step *Along =
      isDeep() ? rebased(*Path, Context.Uses.driftOf(Phi)) : Path;
  for (const Use &Incoming : Phi.incoming_values())
    if (!isDeep() || !PointerUses::isOwnIncrement(Incoming))
      backToOperand(*In, Incoming, Along);
}

void Sources::ofSelect(const SelectInst &Select) {
  const ConstantInt *Condition = Context.Operands.choiceOf(In, Select);
  if (!Condition || Condition->isOne())
    backToOperand(*In, Select.getOperandUse(1), Path);
  if (!Condition || Condition->isZero())
    backToOperand(*In, Select.getOperandUse(2), Path);
}

/// Only all bits of a pointer keep its space.
void Sources::ofBits(const Operator &Op) {
  const Value &Source = *Op.getOperand(0);
  bool KeepsWidth = Context.Layout.getTypeSizeInBits(Op.getType()) ==
                    Context.Layout.getTypeSizeInBits(Source.getType());
  if (isDeep() || !KeepsWidth)
    lose(cause::FromInteger, Op);
  else if (In && isa<PtrToIntOperator>(Op))
    backToOperand(*In, Op.getOperandUse(0), Path, Edge::ThroughInteger);
  else
    back(Source, Path, Edge::ThroughInteger);
}

void Sources::ofArithmetic(const Operator &Op) {
  SmallVector<const Use *, 2> Bases;
  for (const Use &Operand : Op.operands())
    if (!isDeep() && !isOffset(Operand, Context))
      Bases.push_back(&Operand);
  if (Bases.empty())
    return lose(cause::OverwrittenByData, Op);
  for (const Use *Base : Bases)
    back(**Base, Path, Edge::ThroughArithmetic);
  Self.addOwn(SpaceSet::OutOfBounds);
  if (Bases.size() != 1 || !staysAnAddress(*Bases.front(), Context.Layout))
    Self.addOwn(Space::Global);
}

void Sources::ofRead(const Instruction &Reader, const Value &Address) {
  if (Reader.isVolatile()) {
    lose(cause::LoadedFromUntracked, Reader);
    return;
  }
  Step Slot = *Path;
  Slot.Tag = TypeAliases::tagOf(Reader);
  back(Address, through(Address, Slot),
       isDeep() ? Edge::Local : Edge::Contents);
}

void Sources::ofCall(const CallBase &Call) {
  if (const auto *Copy = dyn_cast<MemTransferInst>(&Call))
    return ofRead(Call, *Copy->getRawSource());
  if (isHidden(Call))
    return back(*Call.getArgOperand(0), Path);
  switch (Call.getIntrinsicID()) {
  case Intrinsic::ptrmask:
    if (isDeep())
      return back(*Call.getArgOperand(0), rebased(*Path, Offsets::any()));
    Self.addOwn(SpaceSet::OutOfBounds);
    [[fallthrough]];
  case Intrinsic::launder_invariant_group:
  case Intrinsic::strip_invariant_group:
    return back(*Call.getArgOperand(0), Path);
  case Intrinsic::amdgcn_readfirstlane:
    return back(*Call.getArgOperand(0), Path, Edge::AcrossLanes);
  default:
    break;
  }

  if (!isDeep() && Context.TrustsHost && allocatesOnHeap(Call))
    return Self.addOwn(SpaceSet::hostPointer());
  Objection Unknown = crossCall(Path);
  if (Unknown && isDeep() && allocatesFreshMemory(Call))
    forward(Call, Path, Edge::AcrossLanes);
  else if (Unknown)
    lose(*Unknown, Call);
}

/// \p Part lies at \p Start in the value or object that holds \p Slot.
void Sources::ofPart(const Value &Part, const Offsets &Start,
                     const Step &Slot) {
  Overlap Slots = overlap(Slot, Part.getType(), Start);
  if (Slots.Inside)
    back(Part, holding(*Slots.Inside, Slot));
  if (Slots.Torn && !isa<UndefValue>(Part))
    lose(cause::OverwrittenByData, Part);
}

void Sources::ofInsertion(const User &Insert, std::optional<Offsets> Start) {
  if (!Start) {
    lose(cause::UnknownOperation, Insert);
    return;
  }
  const Value &Part = *Insert.getOperand(1);
  ofPart(Part, *Start, *Path);
  bool ReplacesAll =
      Start->isExact() &&
      overlap(*Path, Part.getType(), *Start).Inside == Path->At - *Start;
  if (!ReplacesAll)
    back(*Insert.getOperand(0), Path);
}

void Sources::ofExtraction(const User &Extract, std::optional<Offsets> Start) {
  if (Start)
    back(*Extract.getOperand(0), holding(Path->At + *Start, *Path));
  else
    lose(cause::UnknownOperation, Extract);
}

void Sources::ofShuffle(const ShuffleVectorInst &Shuffle) {
  std::optional<Offsets> Lanes =
      offsetOfElement(Shuffle.getOperand(0)->getType(), nullptr);
  if (!Lanes || !Shuffle.getType()->isPtrOrPtrVectorTy()) {
    lose(cause::UnknownOperation, Shuffle);
    return;
  }
  for (const Value *Source : Shuffle.operand_values())
    back(*Source, holding(*Lanes, *Path));
}

void Sources::ofConstant(const Constant &C) {
  Type *Ty = C.getType();
  if (const auto *Variable = dyn_cast<GlobalVariable>(&C)) {
    ofVariable(*Variable);
  } else if (C.isNullValue()) {
    if (!isDeep())
      Self.addOwn(Context.nullPointer());
    else if (Ty->isPointerTy() && !hasGenericBits(Ty->getPointerAddressSpace()))
      lose(cause::FromInteger, C); // Null is a valid address.
  } else if (isa<ConstantStruct, ConstantArray>(C)) {
    for (const Use &Part : C.operands())
      ofPart(*Part, offsetIn(Ty, Part.getOperandNo()), *Path);
  } else if (isa<ConstantVector>(C) && Ty->isPtrOrPtrVectorTy()) {
    for (const Use &Lane : C.operands())
      ofPart(*Lane, Offsets::exactly(Lane.getOperandNo() * Path->Width), *Path);
  } else if (isa<Function>(C)) {
    Self.lose(cause::OtherSpace, &C, SpaceSet::Elsewhere);
  } else {
    lose(Ty->isPointerTy() ? cause::UnknownOperation : cause::OverwrittenByData,
         C);
  }
}

/// \p Object is memory that can be reached only through the uses of that value.
void Sources::ofObject(const Value &Object, std::optional<Space> Home) {
  if (isDeep())
    forward(Object, Path);
  else if (Home)
    addRoot(Object, *Home);
  else
    Self.lose(cause::OtherSpace, &Object, SpaceSet::Elsewhere);
}

void Sources::ofVariable(const GlobalVariable &Variable) {
  if (!isDeep()) {
    // Both back ends put a variable of the generic space in global memory.
    Self.addOwn(Variable.hasExternalWeakLinkage() ? SpaceSet::hostPointer()
                                                  : SpaceSet::Global);
    return;
  }
  const Step &Slot = *Path->Next;
  if (Slot.Wanted == Want::Stores) {
    if (Variable.hasInitializer())
      if (auto Inside = overlap(Slot, Variable.getValueType()).Inside)
        back(*Variable.getInitializer(), holding(*Inside, Slot));
    bool InConstant =
        Context.Target.pointsTo(Variable.getType(), Space::Constant);
    if (Variable.hasDefinitiveInitializer() &&
        (Variable.isConstant() || (InConstant && Variable.hasLocalLinkage())))
      return;
    if (InConstant)
      return addHostPointer(Variable, Slot, Context.TrustsConstantMemory);
  }
  if (Variable.hasLocalLinkage() && !Variable.isExternallyInitialized() &&
      !Variable.isAbsoluteSymbolRef() && !Variable.hasSection())
    forward(Variable, Path, Edge::AcrossLanes);
  else
    lose(cause::LoadedFromUntracked, Variable);
}

void Sources::ofParameter(const Argument &Param) {
  if (auto Ends = Context.Summaries.sourcesOf(Self.position(), *Path)) {
    Self.skipRelays();
    for (const Position &Source : *Ends)
      back(Source, Path, Edge::FromFarCaller);
    return;
  }
  bool InKernel = In->function().hasKernelCallingConv();
  if (InKernel)
    ofKernelParameter(Param);
  if (!Param.hasPassPointeeByValueCopyAttr())
    return ofCallers(Param, Path);

  // The parameter points to a copy, which starts with the caller's pointers.
  if (!InKernel)
    ofObject(Param, Context.Target.hasGenericAllocas()
                        ? std::optional(Space::Private)
                        : std::nullopt);
  if (isDeep() && Path->Next->Wanted == Want::Stores) {
    Step Slot = *Path->Next;
    Slot.Tag = nullptr;
    ofCallers(Param, through(Param, Slot));
  }
}

void Sources::ofKernelParameter(const Argument &Param) {
  if (!Param.getType()->isPointerTy()) {
    // The host may have read it from global memory.
    if (isAddressAsInteger(Param) && !isDeep())
      Self.addOwn(Context.initialPointersIn(Space::Global));
    if (Param.getType()->isAggregateType() ||
        Param.getType()->isPtrOrPtrVectorTy() || isAddressAsInteger(Param))
      addHostPointer(Param, *Path, Context.TrustsHost);
    else
      lose(cause::FromInteger, Param);
    return;
  }

  bool IsCopy = Param.hasByValAttr() || Param.hasByRefAttr();
  if (!isDeep()) {
    if (IsCopy)
      Self.lose(cause::KernelParameterSpace, &Param, SpaceSet::Elsewhere);
    else if (std::optional<Space> Assumed = Context.Target.assumedSpace(Param))
      Self.addOwn(SpaceSet(*Assumed) | SpaceSet::Null);
    else
      lose(cause::HostPointer, Param);
    return;
  }

  // During the kernel, only this pointer can write a `noalias` buffer.
  unsigned Number = Param.getType()->getPointerAddressSpace();
  bool WantsStores = Path->Next->Wanted == Want::Stores;
  bool IsOwnBuffer = Param.hasNoAliasAttr() && WantsStores &&
                     Context.TrustsHost && hasGenericBits(Number);
  if (!IsCopy && !IsOwnBuffer) {
    lose(cause::LoadedFromUntracked, Param);
    return;
  }
  bool InConstant = Number == Context.Target.numberOf(Space::Constant);
  if (WantsStores)
    addHostPointer(Param, *Path->Next,
                   InConstant ? Context.TrustsConstantMemory
                              : Context.TrustsHost);
  if (IsOwnBuffer && !Path->Next->Next)
    Self.addOwn(Context.initialPointersIn(Space::Global));
  bool NeverChanges = InConstant || Param.onlyReadsMemory() ||
                      Param.getAttributes().hasAttribute("nvvm.grid_constant");
  if (!NeverChanges || !WantsStores)
    forward(Param, Path, Edge::AcrossLanes);
}

/// Follows \p Along to the other side of a call. For a `byval` parameter, that
/// path starts at the caller's pointer.
Objection Sources::crossCall(const Step *Along) {
  auto Follow = [&](const Crossing &Source) {
    const Position &At = Source.At;
    if (Source.How == Crossing::Callee)
      return back(At, Along, Edge(Source));
    if (Source.How != Crossing::Captured)
      return backToOperand(*At.version(), At.operand(), Along, Edge(Source));
    Step Element = *Along;
    Element.At = Along->At + Offsets::exactly(Source.Index);
    backToOperand(*At.version(), At.operand(), through(*At.operand(), Element),
                  Edge::AcrossLanes);
  };
  return Context.Versions.forEachSource(Self.position(), Follow, Follow);
}

void Sources::ofCallers(const Argument &Param, const Step *Along) {
  // `ofKernelParameter` says what the host may pass.
  if (Objection Unknown = crossCall(Along);
      Unknown && Unknown != reason::KernelParameter)
    lose(*Unknown, Param);
}

void AAPointerSpaces::initialize(Attributor &A) {
  const Position &At = position();
  if (At.kind() == Position::Kind::Operand)
    A.query<AAPointerSpaces>(
        Position::value(At.version(), *At.operand()).withDetail(At.detail()));
  else if (At.kind() == Position::Kind::Result)
    Sources(A, *this).ofResult();
  else
    Sources(A, *this).ofValue(At.value());
}

} // namespace attune

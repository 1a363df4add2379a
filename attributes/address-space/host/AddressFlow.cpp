#include "address-space/host/AddressFlow.h"

#include "address-space/infer/CallFacts.h"
#include "callgraph/FunctionFacts.h"
#include "ir/Releases.h"
#include "target/guards/Hiding.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace attune {

constexpr uint64_t AllWords = ~uint64_t{0};

/// The space of a shared or private pointer in \p Ty, if it has one.
static std::optional<Space> localSpaceIn(const Type *Ty,
                                         const SpaceNumbering &Spaces) {
  for (Space Local : {Space::Shared, Space::Private})
    if (Ty->isPointerTy() && Spaces.pointsTo(Ty, Local))
      return Local;
  for (const Type *Part : Ty->subtypes())
    if (std::optional<Space> Local = localSpaceIn(Part, Spaces))
      return Local;
  return std::nullopt;
}

static const Function *followedCallee(const CallBase &Call) {
  const Function *Callee = definedCallee(Call);
  return Callee && !Callee->isInterposable() &&
                 !Callee->hasFnAttribute(Attribute::Naked)
             ? Callee
             : nullptr;
}

bool isRegisterOnlyAssembly(const CallBase &Call) {
  const auto *Assembly = dyn_cast<InlineAsm>(Call.getCalledOperand());
  if (!Assembly)
    return false;
  // How each target spells an access, a call, a window's base, or raw code.
  static constexpr StringLiteral InPTX[] = {"[", "cvta", "mapa", "call"};
  static constexpr StringLiteral InAMDGPU[] = {
      "load", "store", "atomic", "ds_",   "scratch", "pc_", "call",
      "base", "limit", "getreg", "image", "exp",     "."};
  ArrayRef<StringLiteral> Suspects = InAMDGPU;
  if (Call.getModule()->getTargetTriple().isNVPTX())
    Suspects = InPTX;
  return none_of(Suspects, [&](StringRef Word) {
    return Assembly->getAsmString().contains_insensitive(Word);
  });
}

static bool isVolatileAssembly(const CallBase &Call) {
  const auto *Assembly = dyn_cast<InlineAsm>(Call.getCalledOperand());
  return Assembly && Assembly->hasSideEffects();
}

/// Whether \p Call may return an address that it was not given.
static bool mayBringAddress(const CallBase &Call,
                            const SpaceNumbering &Spaces) {
  Type *Ty = Call.getType();
  if (Ty->isVoidTy() || Ty->isIntegerTy(1) || followedCallee(Call) ||
      keepsNoAddress(Call) || isRegisterOnlyAssembly(Call))
    return false;
  // A hardware register holds the base of each window.
  if (is_contained<Intrinsic::ID>({Intrinsic::amdgcn_s_getreg,
                                   Intrinsic::read_register,
                                   Intrinsic::read_volatile_register},
                                  Call.getIntrinsicID()))
    return true;
  if (isa<IntrinsicInst>(Call))
    return Spaces.isGenericPointer(Ty) &&
           none_of(Call.args(), [](const Use &Operand) {
             return Operand->getType()->isPtrOrPtrVectorTy();
           });
  return !Ty->isFPOrFPVectorTy() || Call.mayReadFromMemory();
}

/// Whether \p Cast makes a generic pointer from a space that we do not follow.
static bool comesFromOtherSpace(const AddrSpaceCastOperator &Cast,
                                const SpaceNumbering &Spaces) {
  return Cast.getDestAddressSpace() == Spaces.genericSpace() &&
         !Spaces.spaceNumbered(Cast.getSrcAddressSpace());
}

/// Like `localSpaceIn`, but through a cast to the generic space.
static std::optional<Space> spaceOfLiteral(const Value &V,
                                           const SpaceNumbering &Spaces) {
  const auto *Cast = dyn_cast<AddrSpaceCastOperator>(&V);
  Type *Ty = Cast && Spaces.isGenericPointer(V.getType())
                 ? Cast->getOperand(0)->getType()
                 : V.getType();
  return Ty->isPointerTy() ? localSpaceIn(Ty, Spaces) : std::nullopt;
}

/// Whether \p V is a shared or private address that is given as a literal.
static bool isNumberedAddress(const Value &V, const SpaceNumbering &Spaces) {
  if (!isa<Constant>(V) || !spaceOfLiteral(V, Spaces))
    return false;
  const Value *Base = getUnderlyingObject(&V);
  return !isa<GlobalValue, UndefValue>(Base) &&
         !(isa<ConstantPointerNull>(Base) &&
           Spaces.isGenericPointer(Base->getType()));
}

AddressFlow::AddressFlow(const Module &M, ArrayRef<const Function *> Functions)
    : Layout(M.getDataLayout()), Spaces(numberingOf(M.getTargetTriple())) {
  write(newGroup(), AllWords, Outside);
  Groups[Outside].Escapes = true;
  Registers = newGroup();

  // All dynamic shared memory starts at the same address.
  GroupID Dynamic = newGroup();
  for (const GlobalVariable &Variable : M.globals())
    if (Spaces.pointsTo(Variable.getType(), Space::Shared))
      addObject(Variable,
                Variable.isDeclaration() || Variable.getValueType()->isEmptyTy()
                    ? std::optional(Dynamic)
                    : std::nullopt);
  for (const Function &F : M) {
    if (F.hasKernelCallingConv())
      for (const Argument &Param : F.args())
        if (localSpaceIn(Param.getType(), Spaces) && !Param.hasByValAttr())
          hold(Param, {Dynamic});
    if (!F.isDeclaration())
      addObjectsOf(F);
  }
  for (const auto &[Object, At] : Holds)
    if (is_contained(Untraceable,
                     Spaces.isGenericPointer(Object->getType())
                         ? Space::Private
                         : localSpaceIn(Object->getType(), Spaces)))
      ToUnify.emplace_back(At.In, Outside);
  for (const Function *F : Functions)
    addObject(*F);
  solve();
}

void AddressFlow::addObjectsOf(const Function &F) {
  for (const Argument &Param : F.args())
    if (Param.hasPassPointeeByValueCopyAttr())
      addObject(Param);
  for (const Instruction &I : instructions(F)) {
    const auto *Call = dyn_cast<CallBase>(&I);
    const auto *Cast = dyn_cast<AddrSpaceCastOperator>(&I);
    if (isa<AllocaInst>(I))
      addObject(I);
    else if ((Call && mayBringAddress(*Call, Spaces)) ||
             (Cast && comesFromOtherSpace(*Cast, Spaces)))
      hold(I, {Outside});
    else if (Call && isVolatileAssembly(*Call))
      read(I, {Registers});

    if (isa<IntToPtrInst, LoadInst, AtomicRMWInst, AtomicCmpXchgInst>(I) ||
        (Call && !followedCallee(*Call) && !isHidden(*Call) &&
         !Call->isLaunderOrStripInvariantGroup()))
      addUnknownPointer(I, localSpaceIn(I.getType(), Spaces));
    // A null pointer keeps no list of its uses.
    for (const Use &Operand : I.operands()) {
      if (isa<CmpInst>(I) || !isNumberedAddress(*Operand, Spaces))
        continue;
      addUnknownPointer(*Operand, spaceOfLiteral(*Operand, Spaces));
      followUse(Operand, {Outside});
    }
  }
}

void AddressFlow::addObject(const Value &Object, std::optional<GroupID> In) {
  hold(Object, {In ? *In : newGroup(), 0});
}

/// A shared or private pointer is a mere offset, which anyone can make up.
void AddressFlow::addUnknownPointer(const Value &Pointer,
                                    std::optional<Space> In) {
  if (!In)
    return;
  hold(Pointer, {Outside});
  if (!is_contained(Untraceable, *In))
    Untraceable.push_back(*In);
}

void AddressFlow::solve() {
  while (!Changed.empty() || !ToUnify.empty()) {
    if (!ToUnify.empty()) {
      auto [First, Second] = ToUnify.pop_back_val();
      unify(First, Second);
      continue;
    }
    const Value &V = *Changed.pop_back_val();
    if (const auto *Copy = dyn_cast<MemTransferInst>(&V))
      followWrite(*Copy, *Copy->getRawDest(), V);
    if (!V.hasUseList())
      continue;
    // Only the address of a function matters, not who calls it by name.
    for (const Use &U : V.uses())
      if (const auto *Call = dyn_cast<CallBase>(U.getUser());
          !isa<Function>(V) || !Call || !Call->isCallee(&U))
        followUse(U, Holds.at(&V));
  }

  for (GroupID Each = 0; Each != Groups.size(); ++Each) {
    const Group *Holder = &Groups[leaderOf(Each)];
    while (Holder->Escapes && Holder->Contents) {
      Group &Held = Groups[leaderOf(*Holder->Contents)];
      if (std::exchange(Held.Escapes, true))
        break;
      Holder = &Held;
    }
  }
}

bool AddressFlow::escapes(const Value &Followed) const {
  return Groups[leaderOf(Holds.at(&Followed).In)].Escapes;
}

void AddressFlow::followUse(const Use &U, Pointee To) {
  const User &By = *U.getUser();
  unsigned Number = U.getOperandNo();
  if (const auto *Table = dyn_cast<GlobalVariable>(&By))
    return followInitializer(*Table, To.In);
  if (isa<GlobalValue>(By)) // An alias.
    ToUnify.emplace_back(To.In, Outside);
  if (const auto *Call = dyn_cast<CallBase>(&By))
    return followCall(*Call, U, To);
  if (const auto *Return = dyn_cast<ReturnInst>(&By))
    return followResult(*Return->getFunction(), To);
  if (const auto *Store = dyn_cast<StoreInst>(&By))
    return followWrite(*Store, *Store->getPointerOperand(),
                       *Store->getValueOperand());
  if (isa<LoadInst, AtomicRMWInst, AtomicCmpXchgInst>(By)) {
    const auto &Access = cast<Instruction>(By);
    if (Number == 0)
      read(Access, To);
    if (!isa<LoadInst>(By))
      followWrite(Access, *By.getOperand(0),
                  *By.getOperand(By.getNumOperands() - 1));
    return;
  }
  if (const auto *GEP = dyn_cast<GEPOperator>(&By)) {
    if (Number != 0 && GEP->isInBounds())
      return;
    APInt Added(Layout.getIndexTypeSizeInBits(GEP->getType()), 0);
    bool IsExact = Number == 0 && To.Offset &&
                   GEP->accumulateConstantOffset(Layout, Added) &&
                   Added.isSignedIntN(32);
    return hold(
        By, {To.In, IsExact ? std::optional(*To.Offset + Added.getSExtValue())
                            : std::nullopt});
  }
  if (isa<CmpInst>(By) || isBranchOrSwitch(By) ||
      (isa<SelectInst>(By) && Number == 0))
    return;
  if (isa<VAArgInst>(By))
    ToUnify.emplace_back(To.In, Outside);
  hold(By, isa<AddrSpaceCastOperator, PHINode, SelectInst, FreezeInst>(By)
               ? To
               : Pointee{To.In});
}

void AddressFlow::followCall(const CallBase &Call, const Use &U, Pointee To) {
  unsigned Number = U.getOperandNo();
  if (const Function *Callee = followedCallee(Call);
      Callee && Call.isArgOperand(&U) && Number < Callee->arg_size())
    return hold(*Callee->getArg(Number), To);
  if (Call.isCallee(&U)) {
    Groups[leaderOf(To.In)].Escapes = true;
    return;
  }
  if (const auto *Copy = dyn_cast<MemTransferInst>(&Call)) {
    if (&U == &Copy->getRawSourceUse())
      read(Call, To);
    return followWrite(Call, *Copy->getRawDest(), Call);
  }
  if (const auto *Fill = dyn_cast<MemSetInst>(&Call))
    return followWrite(Call, *Fill->getRawDest(), *Fill->getValue());
  if (isAnnotation(Call) || keepsNoAddress(Call) ||
      Call.getIntrinsicID() == Intrinsic::donothing)
    return;

  if (isVolatileAssembly(Call)) {
    ToUnify.emplace_back(To.In, Outside);
    return write(Registers, AllWords, Outside);
  }
  // Arithmetic, a test of the space, or an exchange between lanes.
  bool OnlyComputes = isRegisterOnlyAssembly(Call) ||
                      (isa<IntrinsicInst>(Call) &&
                       (Call.onlyAccessesInaccessibleMemory() ||
                        Call.getIntrinsicID() == Intrinsic::ptr_annotation));
  if (!OnlyComputes)
    ToUnify.emplace_back(To.In, Outside);
  if (!Call.getType()->isVoidTy() && !Call.getType()->isIntegerTy(1))
    hold(Call, {To.In});
}

void AddressFlow::followResult(const Function &F, Pointee To) {
  // The offset is dropped, so that the callers are visited once.
  auto [Known, IsNew] = Results.try_emplace(&F, To.In);
  if (!IsNew) {
    ToUnify.emplace_back(Known->second, To.In);
    return;
  }
  Groups[leaderOf(To.In)].Escapes |= !F.hasLocalLinkage();
  for (const Use &U : F.uses()) {
    const auto *Call = dyn_cast<CallBase>(U.getUser());
    if (Call && Call->isCallee(&U))
      hold(*Call, {To.In});
    else
      ToUnify.emplace_back(To.In, Outside);
  }
}

void AddressFlow::followInitializer(const GlobalVariable &Table, GroupID Held) {
  if (!Holds.contains(&Table)) {
    addObject(Table);
    Tables.push_back(&Table);
  }
  GroupID Holder = leaderOf(Holds.at(&Table).In);
  // No one can tell a copy of such a table, as of a vtable, from the original.
  bool CouldBePrivate = Table.isDiscardableIfUnused() && Table.isConstant() &&
                        Table.hasGlobalUnnamedAddr();
  Groups[Holder].Escapes |= Table.isExternallyInitialized() ||
                            Table.hasSection() ||
                            !(Table.hasLocalLinkage() || CouldBePrivate);
  write(Holder, AllWords, Held);
}

/// It is called again when either operand turns out to carry an address.
void AddressFlow::followWrite(const Instruction &Write, const Value &Address,
                              const Value &Stored) {
  auto Carried = Holds.find(&Stored);
  if (Carried == Holds.end())
    return;
  GroupID Written = Carried->second.In;
  Groups[leaderOf(Written)].Escapes |=
      !isa<AllocaInst>(getUnderlyingObject(&Address));
  if (auto Place = Holds.find(&Address); Place != Holds.end())
    write(Place->second.In, wordsOf(Write, Place->second), Written);
}

AddressFlow::GroupID AddressFlow::newGroup() {
  Groups.push_back({static_cast<GroupID>(Groups.size())});
  return Groups.back().Leader;
}

AddressFlow::GroupID AddressFlow::leaderOf(GroupID Member) const {
  while (Groups[Member].Leader != Member)
    Member = Groups[Member].Leader;
  return Member;
}

AddressFlow::Words AddressFlow::wordsOf(const Instruction &Access,
                                        Pointee At) const {
  if (!At.Offset || *At.Offset < 0)
    return AllWords;
  std::optional<uint64_t> Size;
  if (const auto *Bulk = dyn_cast<MemIntrinsic>(&Access)) {
    if (const auto *Length = dyn_cast<ConstantInt>(Bulk->getLength()))
      Size = Length->getLimitedValue(UINT32_MAX);
  } else if (Type *Ty = Access.getAccessType(); !Ty->isScalableTy()) {
    Size = Layout.getTypeStoreSize(Ty);
  }
  auto WordAt = [](uint64_t Byte) { return std::min<uint64_t>(Byte / 8, 63); };
  Words FromStart = AllWords << WordAt(*At.Offset);
  return Size ? FromStart &
                    maskTrailingOnes<Words>(
                        WordAt(*At.Offset + std::max<uint64_t>(*Size, 1) - 1) +
                        1)
              : FromStart;
}

/// A value changes twice at most: it gets a group, and loses its offset.
void AddressFlow::hold(const Value &V, Pointee To) {
  auto [Known, IsNew] = Holds.try_emplace(&V, To);
  if (IsNew) {
    Changed.push_back(&V);
    return;
  }
  if (Known->second.In != To.In)
    ToUnify.emplace_back(Known->second.In, To.In);
  if (Known->second.Offset && Known->second.Offset != To.Offset) {
    Known->second.Offset.reset();
    Changed.push_back(&V);
  }
}

void AddressFlow::read(const Instruction &Reader, Pointee From) {
  Group &Source = Groups[leaderOf(From.In)];
  Words Wanted = wordsOf(Reader, From);
  if (Source.Holding & Wanted)
    return hold(Reader, {*Source.Contents});
  Source.Readers.emplace_back(&Reader, Wanted);
  Source.Read |= Wanted;
}

void AddressFlow::write(GroupID Into, Words Written, GroupID Stored) {
  Group &Target = Groups[leaderOf(Into)];
  if (Target.Contents)
    ToUnify.emplace_back(*Target.Contents, Stored);
  else
    Target.Contents = Stored;
  Target.Holding |= Written;
  wake(Target, Written, Stored);
}

/// Gives \p Stored to the readers of \p In that meet the words \p Written.
void AddressFlow::wake(Group &In, Words Written, GroupID Stored) {
  if (!(In.Read & Written))
    return;
  In.Read &= ~Written;
  erase_if(In.Readers, [&](const auto &Reader) {
    if (Reader.second & Written)
      hold(*Reader.first, {Stored});
    return Reader.second & Written;
  });
}

/// The smaller group joins the larger, so paths to a leader stay short.
void AddressFlow::unify(GroupID First, GroupID Second) {
  Group *Kept = &Groups[leaderOf(First)];
  Group *Joining = &Groups[leaderOf(Second)];
  if (Kept == Joining)
    return;
  if (Kept->Size < Joining->Size)
    std::swap(Kept, Joining);
  Joining->Leader = Kept->Leader;
  Kept->Size += Joining->Size;
  Kept->Escapes |= Joining->Escapes;

  if (Kept->Contents)
    wake(*Joining, Kept->Holding, *Kept->Contents);
  Kept->Read |= Joining->Read;
  Kept->Readers.append(std::exchange(Joining->Readers, {}));
  if (Joining->Contents)
    write(Kept->Leader, Joining->Holding, *Joining->Contents);
}

} // namespace attune

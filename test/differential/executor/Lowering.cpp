// Translates a GPU function for the host, instruction by instruction. Whatever
// depends on an address space calls back into the device; the rest is copied.
//
// Poison becomes garbage, as any value may stand in for it. So a false
// `inbounds`, `nsw` or `nonnull` changes the result, and a true one does not.

#include "executor/Lowering.h"

#include "executor/UniformityClaims.h"
#include "ir/Releases.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstVisitor.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/IntrinsicsNVPTX.h"

#include <cstring>

using namespace llvm;

namespace attune::fuzz {
namespace {

constexpr Word HashFactor = 0x9E3779B97F4A7C15;
/// The number of the group that all lanes are in.
constexpr uint32_t OnlyGroup = 0x2B67;

Word callHook(const Hook *H, Word A, Word B, Word C) { return (*H)(A, B, C); }

Word wordOf(const void *HostPointer) {
  return reinterpret_cast<uintptr_t>(HostPointer);
}

/// Calls \p Code with as many of the words as it takes.
template <typename Callable>
auto callWithLeading(const Callable &Code, Word A, Word B, Word C) {
  if constexpr (std::is_invocable_v<Callable>)
    return Code();
  else if constexpr (std::is_invocable_v<Callable, Word>)
    return Code(A);
  else if constexpr (std::is_invocable_v<Callable, Word, Word>)
    return Code(A, B);
  else
    return Code(A, B, C);
}

Word spacesRuledOut(const Instruction &I) {
  const MDNode *Ranges = I.getMetadata(LLVMContext::MD_noalias_addrspace);
  if (!Ranges)
    return 0;
  auto Bound = [&](unsigned Index) {
    return mdconst::extract<ConstantInt>(Ranges->getOperand(Index))->getValue();
  };
  // `amdgpu-attributor`, whose lists go on to space 9, often gets them wrong.
  // The back end acts only on the private space of a wide atomic.
  const bool IsInferred = Bound(Ranges->getNumOperands() - 1) == 10;
  if (IsInferred && (!isa<AtomicRMWInst, AtomicCmpXchgInst>(I) ||
                     I.getDataLayout().getTypeStoreSize(I.getAccessType()) < 8))
    return 0;
  Word Spaces = 0;
  for (unsigned Index = 0; Index < Ranges->getNumOperands(); Index += 2)
    for (unsigned Number = 0; Number <= numberOf(Space::Private); ++Number)
      if (ConstantRange(Bound(Index), Bound(Index + 1))
              .contains(APInt(32, Number)))
        Spaces |= Word{1} << Number;
  return IsInferred ? Spaces & Word{1} << numberOf(Space::Private) : Spaces;
}

/// Whether \p Call passes its operands where \p Callee looks for them.
bool conventionsAgree(const CallBase &Call, const Function &Callee) {
  auto Agrees = [&](const Argument &Parameter) {
    const AttributeSet Passed =
        Call.getAttributes().getParamAttrs(Parameter.getArgNo());
    return Passed.hasAttribute(Attribute::InReg) == Parameter.hasInRegAttr() &&
           Passed.hasAttribute(Attribute::ByVal) == Parameter.hasByValAttr();
  };
  return Call.getFunctionType() == Callee.getFunctionType() &&
         Call.getCallingConv() == Callee.getCallingConv() &&
         all_of(Callee.args(), Agrees);
}

std::optional<Space> spaceTestedBy(Intrinsic::ID ID) {
  switch (ID) {
  case Intrinsic::amdgcn_is_shared:
  case Intrinsic::nvvm_isspacep_shared:
    return Space::Shared;
  case Intrinsic::amdgcn_is_private:
  case Intrinsic::nvvm_isspacep_local:
    return Space::Private;
  case Intrinsic::nvvm_isspacep_global:
    return Space::Global;
  case Intrinsic::nvvm_isspacep_const:
    return Space::Constant;
  default:
    return std::nullopt;
  }
}

/// Each `visit` returns the host's value for an instruction.
class Lowering : public InstVisitor<Lowering, Value *> {
public:
  Lowering(Function &Source, HostModule &Host)
      : Source(Source), Host(Host), Dev(&Host.device()),
        Target(*Host.lowerCallee(Source)), B(Source.getContext()),
        Loops(DominatorTree(Source)), Running(&Source) {}

  void run() {
    const ReversePostOrderTraversal<Function *> Order(&Source);
    for (const BasicBlock *Block : Order)
      Values[Block] = BasicBlock::Create(B.getContext(), "", &Target);
    B.SetInsertPoint(&Target.getEntryBlock());
    enter();
    SmallPtrSet<const BasicBlock *, 16> Behind;
    auto IsBehind = [&](const BasicBlock *Block) {
      return Behind.contains(Block);
    };
    for (BasicBlock *Block : Order) {
      Behind.insert(Block);
      B.SetInsertPoint(cast<BasicBlock>(Values[Block]));
      if (Loops.isLoopHeader(Block))
        Iterations[Loops.getLoopFor(Block)] = B.CreatePHI(B.getInt64Ty(), 2);
      for (Instruction &I : *Block) {
        Running = &I;
        // Every hook counts a step, so no cycle may be without one.
        if (I.isTerminator() && any_of(successors(&I), IsBehind))
          hook([] {}, {});
        Value *Lowered = visit(I);
        Values[&I] = Lowered;
      }
    }
    for (const BasicBlock *Block : Order)
      connectPhis(*Block);
  }

  Value *visitInstruction(Instruction &I) { return copy(I); }

  Value *visitPHINode(PHINode &Phi) {
    return B.CreatePHI(Host.lower(Phi.getType()), Phi.getNumIncomingValues());
  }

  Value *visitReturnInst(ReturnInst &Return) {
    Value *Result = nullptr;
    if (const Value *Returned = Return.getReturnValue())
      Result = checked(get(Returned), *Returned->getType(),
                       Source.getAttributes().getRetAttrs());
    // A lane waits at the end of its kernel, for others to read its stack.
    if (!Dev->memory().sharesStacks() ||
        Source.getCallingConv() != CallingConv::AMDGPU_KERNEL)
      hook(
          [Dev = Dev](Word Top) { Dev->memory().release(Space::Private, Top); },
          {StackTop});
    return Result ? B.CreateRet(Result) : B.CreateRetVoid();
  }

  Value *visitUnreachableInst(UnreachableInst & /*I*/) {
    trap("unreachable code runs");
    return B.CreateUnreachable();
  }

  Value *visitBinaryOperator(BinaryOperator &I) {
    Value *Result = copy(I);
    if (Value *Broken = breaksFlags(I))
      return B.CreateSelect(Broken, B.CreateNot(Result), Result);
    return Result;
  }

  // Pointers.

  Value *visitAllocaInst(AllocaInst &I) {
    return hookFor(
        I,
        [Dev = Dev, Size = sizeOf(I.getAllocatedType()),
         Alignment = I.getAlign().value(), Typed = spaceOf(&I)](Word Count) {
          const Object &New =
              Dev->allocate(Space::Private, Size * Count, Alignment);
          return Dev->memory().cast(New.Start, Space::Generic, Typed);
        },
        {get(I.getArraySize())});
  }

  Value *visitAddrSpaceCastInst(AddrSpaceCastInst &I) { return lowerCast(I); }

  Value *lowerCast(Instruction &I) {
    return hookFor(I,
                   [Dev = Dev, From = spaceOf(I.getOperand(0)),
                    To = spaceOf(&I)](Word Pointer) {
                     return Dev->memory().cast(Pointer, From, To);
                   },
                   {get(I.getOperand(0))});
  }

  Value *visitCastInst(CastInst &I) {
    if (I.getSrcTy()->isPtrOrPtrVectorTy() ||
        I.getDestTy()->isPtrOrPtrVectorTy())
      return B.CreateZExtOrTrunc(get(I.getOperand(0)), Host.lower(I.getType()));
    return copy(I);
  }

  Value *visitGetElementPtrInst(GetElementPtrInst &GEP) {
    Value *Base = get(GEP.getPointerOperand());
    Value *Offset = offsetOf(GEP);
    if (!GEP.isInBounds() && !GEP.hasNoUnsignedWrap())
      return B.CreateAdd(Base, Offset);
    return hookFor(
        GEP,
        [Dev = Dev, Of = spaceOf(&GEP), Flags = GEP.getNoWrapFlags(),
         Width = Base->getType()->getIntegerBitWidth()](Word From, Word By) {
          const Word Result = (From + By) & maxUIntN(Width);
          if (Flags.hasNoUnsignedWrap() && Result < From)
            return Garbage;
          if (Flags.isInBounds() &&
              !Dev->staysInBounds(From, Of, SignExtend64(By, Width)))
            return Garbage;
          return Result;
        },
        {Base, Offset});
  }

  // Accesses.

  Value *visitLoadInst(LoadInst &I) {
    return B.CreateAlignedLoad(Host.lower(I.getType()), locate(I, I.getType()),
                               Align(1));
  }

  Value *visitStoreInst(StoreInst &I) {
    const Value *Stored = I.getValueOperand();
    return B.CreateAlignedStore(get(Stored), locate(I, Stored->getType()),
                                Align(1));
  }

  Value *visitAtomicRMWInst(AtomicRMWInst &I) {
    return B.CreateAtomicRMW(I.getOperation(), locate(I, I.getType()),
                             get(I.getValOperand()), MaybeAlign(),
                             AtomicOrdering::Monotonic);
  }

  Value *visitAtomicCmpXchgInst(AtomicCmpXchgInst &I) {
    return B.CreateAtomicCmpXchg(
        locate(I, I.getNewValOperand()->getType()), get(I.getCompareOperand()),
        get(I.getNewValOperand()), MaybeAlign(), AtomicOrdering::Monotonic,
        AtomicOrdering::Monotonic);
  }

  Value *visitMemSetInst(MemSetInst &I) {
    return hook(
        [Dev = Dev, How = destinationOf(I)](Word To, Word Byte, Word Size) {
          if (Size != 0)
            std::memset(Dev->access(To, Size, How), static_cast<int>(Byte),
                        Size);
        },
        {get(I.getRawDest()), get(I.getValue()), get(I.getLength())});
  }

  Value *visitMemTransferInst(MemTransferInst &I) {
    const Access Read = {.Through = spaceOf(I.getRawSource()),
                         .Alignment = I.getSourceAlign().valueOrOne().value(),
                         .Volatile = I.isVolatile(),
                         .RuledOut = spacesRuledOut(I)};
    return hook(
        [Dev = Dev, Read, Write = destinationOf(I),
         MayOverlap = isa<MemMoveInst>(I)](Word To, Word From, Word Size) {
          if (Size == 0)
            return;
          const uint8_t *Old = Dev->access(From, Size, Read);
          uint8_t *New = Dev->access(To, Size, Write);
          if (!MayOverlap && Old != New &&
              AbsoluteDifference(wordOf(Old), wordOf(New)) < Size)
            Dev->trap("the operands of a memcpy overlap");
          std::memmove(New, Old, Size);
        },
        {get(I.getRawDest()), get(I.getRawSource()), get(I.getLength())});
  }

  /// Lanes run one after the other.
  static Value *visitFenceInst(FenceInst & /*I*/) { return nullptr; }

  // Calls.

  Value *visitIntrinsicInst(IntrinsicInst &I) {
    if (const std::optional<Space> Tested = spaceTestedBy(I.getIntrinsicID()))
      return hookFor(I,
                     [Tested = *Tested](Word Address) {
                       // What is in no other window is global, as null is.
                       const Space In = Memory::windowOf(Address);
                       return (In == Space::Generic ? Space::Global : In) ==
                              Tested;
                     },
                     {get(I.getOperand(0))});

    switch (I.getIntrinsicID()) {
    case Intrinsic::amdgcn_workitem_id_x:
    case Intrinsic::nvvm_read_ptx_sreg_tid_x:
      return hookFor(I, [Dev = Dev] { return Dev->laneId(); }, {});
    case Intrinsic::amdgcn_mbcnt_lo:
      return hookFor(I,
                     [Dev = Dev](Word Mask, Word Start) {
                       const Word Below = std::min<Word>(Dev->lane(), 32);
                       return Start +
                              popcount(Mask & maskTrailingOnes<Word>(Below));
                     },
                     {get(I.getOperand(0)), get(I.getOperand(1))});
    case Intrinsic::amdgcn_workgroup_id_x:
    case Intrinsic::nvvm_read_ptx_sreg_ctaid_x:
      return B.getInt32(OnlyGroup);
    case Intrinsic::amdgcn_readfirstlane:
      expectUniform(get(I.getOperand(0)), pathTo(I));
      return get(I.getOperand(0));
    case Intrinsic::amdgcn_readlane:
      return hookFor(I,
                     [Dev = Dev](Word Key, Word Own, Word From) {
                       return Dev->readLane(Key, Own, From);
                     },
                     {pathTo(I), get(I.getOperand(0)), get(I.getOperand(1))});
    case Intrinsic::launder_invariant_group:
    case Intrinsic::ptr_annotation:
    case Intrinsic::strip_invariant_group:
      return get(I.getOperand(0));
    case Intrinsic::amdgcn_addrspacecast_nonnull:
      return lowerCast(I);
    case Intrinsic::ptrmask:
      return B.CreateAnd(get(I.getOperand(0)), get(I.getOperand(1)));
    case Intrinsic::lifetime_start:
    case Intrinsic::lifetime_end:
      return hook([Dev = Dev, Of = spaceOf(markedBy(I))](
                      Word Pointer) { Dev->forget(Pointer, Of); },
                  {get(markedBy(I))});
    case Intrinsic::assume:
      return hook(
          [Dev = Dev](Word Holds) {
            if (Holds == 0)
              Dev->trap("an assumption is false");
          },
          {get(I.getOperand(0))});
    case Intrinsic::amdgcn_wave_barrier:
    case Intrinsic::experimental_noalias_scope_decl:
      return nullptr;
    default:
      return copyArithmeticIntrinsic(I);
    }
  }

  Value *visitCallInst(CallInst &Call) {
    if (const auto *Asm = dyn_cast<InlineAsm>(Call.getCalledOperand())) {
      if (!Asm->getAsmString().empty() || Asm->getConstraintString() != "=v,0")
        HostModule::unsupported("this inline assembly");
      return get(Call.getArgOperand(0));
    }
    if (Call.getCalledOperand()->getName() == LocalIdFunction)
      return hookFor(Call, [Dev = Dev] { return Dev->laneId(); }, {});
    Value *Path = pathTo(Call);
    if (Call.hasFnAttr(ClaimAttribute) || Call.hasFnAttr(LockstepAttribute)) {
      // A trap then shows the value rather than its marker.
      Running = Call.getArgOperand(0);
      expectUniform(get(Call.getArgOperand(0)), Path,
                    Call.hasFnAttr(ClaimAttribute) ? &Device::checkClaim
                                                   : &Device::assumeLockstep);
      return nullptr;
    }
    SmallVector<Value *> Operands;
    for (const auto [Index, Operand] : enumerate(Call.args())) {
      const AttributeSet Attributes = Call.getAttributes().getParamAttrs(Index);
      Operands.push_back(
          checked(get(Operand), *Operand->getType(), Attributes));
      if (Attributes.hasAttribute(Attribute::InReg))
        expectUniform(Operands.back(), mix(Path, B.getInt64(Index)));
    }
    Operands.push_back(Path);
    Value *Result = B.CreateCall(Host.lowerSignature(*Call.getFunctionType()),
                                 calleeOf(Call), Operands);
    return checked(Result, *Call.getType(), Call.getAttributes().getRetAttrs());
  }

  static Value *visitCallBase(CallBase &I) {
    HostModule::unsupported(I.getOpcodeName());
  }

private:
  Value *get(const Value *V) {
    if (const auto *C = dyn_cast<Constant>(V))
      return Host.lower(*C);
    return Values.lookup(V);
  }

  Space spaceOf(const Value *Pointer) const {
    return Host.spaceOf(*Pointer->getType());
  }

  Word sizeOf(Type *T) const { return Host.layout().getTypeAllocSize(T); }

  Value *copy(const Instruction &I) {
    Instruction *Copy = I.clone();
    Copy->mutateType(Host.lower(I.getType()));
    for (Use &Operand : Copy->operands())
      Operand.set(get(Operand));
    Copy->dropPoisonGeneratingFlags();
    Copy->dropUnknownNonDebugMetadata();
    Copy->setDebugLoc({});
    return B.Insert(Copy);
  }

  Value *copyArithmeticIntrinsic(IntrinsicInst &I) {
    const Function &Callee = *I.getCalledFunction();
    auto IsPointer = [](const Type *T) { return T->isPtrOrPtrVectorTy(); };
    if (Callee.isTargetIntrinsic() ||
        any_of(Callee.getFunctionType()->subtypes(), IsPointer))
      HostModule::unsupported("@" + Callee.getName());
    SmallVector<Value *> Operands;
    for (const Value *Operand : I.args())
      Operands.push_back(get(Operand));
    return B.CreateCall(Host.module().getOrInsertFunction(
                            Callee.getName(), Callee.getFunctionType()),
                        Operands);
  }

  /// Emits a call of \p Code, which takes a Word for each of \p Operands.
  template <typename Callable>
  Value *hook(Callable Code, ArrayRef<Value *> Operands) {
    return emitHook(
        [Code, Dev = Dev, Running = Running](Word X, Word Y, Word Z) -> Word {
          Dev->step(Running);
          if constexpr (std::is_void_v<decltype(callWithLeading(Code, X, Y,
                                                                Z))>) {
            callWithLeading(Code, X, Y, Z);
            return 0;
          } else {
            return callWithLeading(Code, X, Y, Z);
          }
        },
        Operands);
  }

  /// The same, where \p Code computes the value of \p Result.
  template <typename Callable>
  Value *hookFor(const Value &Result, Callable Code,
                 ArrayRef<Value *> Operands) {
    if (Result.getType()->isVectorTy())
      HostModule::unsupported("this operation on a vector of pointers");
    return B.CreateTrunc(hook(Code, Operands), Host.lower(Result.getType()));
  }

  Value *emitHook(Hook Code, ArrayRef<Value *> Operands) {
    SmallVector<Value *> Words = {
        B.getInt64(wordOf(&Host.keep(std::move(Code))))};
    for (Value *Operand : Operands)
      Words.push_back(B.CreateZExt(Operand, B.getInt64Ty()));
    const SmallVector<Type *> Types(Words.size(), B.getInt64Ty());
    // Operands that are left out arrive as whatever their registers hold, and
    // are not read.
    return B.CreateCall(
        FunctionType::get(B.getInt64Ty(), Types, false),
        B.CreateIntToPtr(B.getInt64(reinterpret_cast<uintptr_t>(&callHook)),
                         B.getPtrTy()),
        Words);
  }

  void trap(StringLiteral Cause) {
    hook([Dev = Dev, Cause] { Dev->trap(Cause); }, {});
  }

  void enter() {
    StackTop =
        hook([Dev = Dev] { return Dev->memory().top(Space::Private); }, {});
    for (const Argument &Parameter : Source.args()) {
      Value *Passed = Target.getArg(Parameter.getArgNo());
      Values[&Parameter] = Parameter.hasByValAttr()
                               ? copyByValue(Parameter, Passed)
                               : checked(Passed, *Parameter.getType(),
                                         Source.getAttributes().getParamAttrs(
                                             Parameter.getArgNo()));
    }
  }

  Value *copyByValue(const Argument &Parameter, Value *Original) {
    const bool OfKernel = Source.getCallingConv() == CallingConv::PTX_Kernel;
    Type *Copied = Parameter.getParamByValType();
    const Align Alignment = Host.layout().getValueOrABITypeAlignment(
        Parameter.getParamAlign(), Copied);
    return hookFor(
        Parameter,
        [Dev = Dev, Home = OfKernel ? Space::Parameter : Space::Private,
         Typed = spaceOf(&Parameter),
         IsFromHost = Source.hasKernelCallingConv(), Size = sizeOf(Copied),
         Alignment,
         ReadOnly = Source.getAttributes().hasParamAttr(
             Parameter.getArgNo(), "nvvm.grid_constant")](Word From) {
          Object &Copy = Dev->allocate(Home, Size, Alignment.value());
          std::copy_n(
              Dev->access(From, Size,
                          {.Through = IsFromHost ? Space::Generic : Typed}),
              Size, Copy.Bytes.begin());
          Copy.ReadOnly = ReadOnly;
          return Dev->memory().cast(Copy.Start, Space::Generic, Typed);
        },
        {Original});
  }

  /// \p V, after a check of what \p Attributes claim about it.
  Value *checked(Value *V, const Type &SourceType, AttributeSet Attributes) {
    if (!SourceType.isPointerTy() || Attributes.hasAttribute(Attribute::ByVal))
      return V;
    const Claims Claimed = {
        .Of = Host.spaceOf(SourceType),
        .Alignment = Attributes.getAlignment().valueOrOne().value(),
        .Dereferenceable = Attributes.getDereferenceableBytes(),
        .DereferenceableOrNull = Attributes.getDereferenceableOrNullBytes(),
        .NonNull = Attributes.hasAttribute(Attribute::NonNull),
        .NoUndef = Attributes.hasAttribute(Attribute::NoUndef)};
    if (Claimed.Alignment == 1 && Claimed.Dereferenceable == 0 &&
        Claimed.DereferenceableOrNull == 0 && !Claimed.NonNull)
      return V;
    return B.CreateTrunc(
        hook([Dev = Dev,
              Claimed](Word Pointer) { return Dev->check(Pointer, Claimed); },
             {V}),
        V->getType());
  }

  /// Whether `nsw`, `nuw` or `disjoint` is false, or null if \p I has none.
  Value *breaksFlags(const BinaryOperator &I) {
    if (!I.getType()->isIntegerTy() || I.getType()->getIntegerBitWidth() > 64)
      return nullptr;
    Value *Left = get(I.getOperand(0));
    Value *Right = get(I.getOperand(1));
    if (const auto *Or = dyn_cast<PossiblyDisjointInst>(&I))
      return Or->isDisjoint() ? B.CreateIsNotNull(B.CreateAnd(Left, Right))
                              : nullptr;
    if (!isa<OverflowingBinaryOperator>(I) || I.isShift())
      return nullptr;

    Type *Wide = B.getIntNTy(I.getType()->getIntegerBitWidth() > 32 ? 128 : 64);
    Value *Broken = nullptr;
    for (const bool Signed : {false, true}) {
      if (!(Signed ? I.hasNoSignedWrap() : I.hasNoUnsignedWrap()))
        continue;
      auto Widen = [&](Value *V) { return B.CreateIntCast(V, Wide, Signed); };
      Value *WideLeft = Widen(Left);
      Value *Exact = B.CreateBinOp(I.getOpcode(), WideLeft, Widen(Right));
      Value *Wraps =
          B.CreateICmpNE(Exact, Widen(B.CreateTrunc(Exact, I.getType())));
      Broken = Broken ? B.CreateOr(Broken, Wraps) : Wraps;
    }
    return Broken;
  }

  Value *offsetOf(const GetElementPtrInst &GEP) {
    const unsigned Width = Host.layout().getIndexTypeSizeInBits(GEP.getType());
    SmallMapVector<Value *, APInt, 4> Scaled;
    APInt Fixed(Width, 0);
    if (!GEP.collectOffset(Host.layout(), Width, Scaled, Fixed))
      HostModule::unsupported("scalable vectors");
    Value *Offset = B.getInt(Fixed);
    for (const auto &[Index, Scale] : Scaled)
      Offset = B.CreateAdd(
          B.CreateMul(B.CreateSExtOrTrunc(get(Index), Offset->getType()),
                      B.getInt(Scale)),
          Offset);
    return Offset;
  }

  /// The host's pointer to the \p Accessed that \p I reads or writes.
  template <typename AccessInst> Value *locate(AccessInst &I, Type *Accessed) {
    const Access How = {.Through = spaceOf(I.getPointerOperand()),
                        .Alignment = I.getAlign().value(),
                        .Writes = !isa<LoadInst>(I),
                        .Volatile = I.isVolatile(),
                        .Invariant =
                            I.hasMetadata(LLVMContext::MD_invariant_load),
                        .RuledOut = spacesRuledOut(I)};
    const Word Size = Host.layout().getTypeStoreSize(Accessed);
    return B.CreateIntToPtr(hook(
                                [Dev = Dev, Size, How](Word Pointer) {
                                  return wordOf(
                                      Dev->access(Pointer, Size, How));
                                },
                                {get(I.getPointerOperand())}),
                            B.getPtrTy());
  }

  Access destinationOf(const MemIntrinsic &I) const {
    return {.Through = spaceOf(I.getRawDest()),
            .Alignment = I.getDestAlign().valueOrOne().value(),
            .Writes = true,
            .Volatile = I.isVolatile(),
            .RuledOut = spacesRuledOut(I)};
  }

  Value *calleeOf(const CallInst &Call) {
    if (const Function *Direct = Call.getCalledFunction())
      if (!Direct->isDeclaration() && conventionsAgree(Call, *Direct))
        return Host.lowerCallee(*Direct);
    Value *Index = hook(
        [Host = &Host, Call = &Call](Word Address) -> Word {
          for (const auto [Index, F] : enumerate(Host->definitions())) {
            if (Host->addressOf(*F) != Address)
              continue;
            if (!conventionsAgree(*Call, *F))
              Host->device().trap("a call and its callee disagree on how "
                                  "operands are passed");
            return Index;
          }
          Host->device().trap("the callee is not a function");
        },
        {get(Call.getCalledOperand())});
    return B.CreateLoad(B.getPtrTy(),
                        B.CreateGEP(B.getPtrTy(), Host.functionTable(), Index));
  }

  // Uniformity. Lanes that reach an instruction through the same calls and in
  // the same iterations would execute it together. An irreducible loop has no
  // count, since the back end may bring any of its iterations together.

  Value *mix(Value *Hash, Value *Next) {
    return B.CreateAdd(B.CreateMul(Hash, B.getInt64(HashFactor)), Next);
  }

  Value *pathTo(const Instruction &I) {
    Value *Path = Target.getArg(Source.arg_size());
    for (const Loop *L = Loops.getLoopFor(I.getParent()); L;
         L = L->getParentLoop())
      Path = mix(Path, Iterations[L]);
    return mix(Path, B.getInt64(hash_value(&I)));
  }

  /// Each word of \p V has a key of its own.
  void expectUniform(Value *V, Value *Key,
                     void (Device::*Check)(Word,
                                           Word) = &Device::expectUniform) {
    Type *T = V->getType();
    auto Part = [&](Value *Bits, unsigned Index) {
      expectUniform(Bits, mix(Key, B.getInt64(Index)), Check);
    };
    if (T->isAggregateType()) {
      for (unsigned Index = 0; ExtractValueInst::getIndexedType(T, Index);
           ++Index)
        Part(B.CreateExtractValue(V, Index), Index);
      return;
    }
    if (const auto *Vector = dyn_cast<FixedVectorType>(T)) {
      for (unsigned Index = 0; Index != Vector->getNumElements(); ++Index)
        Part(B.CreateExtractElement(V, Index), Index);
      return;
    }
    const unsigned Width = T->getPrimitiveSizeInBits();
    V = B.CreateBitCast(V, B.getIntNTy(Width));
    if (Width <= 64) {
      hook(
          [Dev = Dev, Check](Word Key, Word Bits) { (Dev->*Check)(Key, Bits); },
          {Key, V});
      return;
    }
    for (unsigned Shift = 0; Shift < Width; Shift += 64)
      Part(B.CreateTrunc(B.CreateLShr(V, Shift), B.getInt64Ty()), Shift);
  }

  void connectPhis(const BasicBlock &Block) {
    const Loop *L =
        Loops.isLoopHeader(&Block) ? Loops.getLoopFor(&Block) : nullptr;
    for (const BasicBlock *Predecessor : predecessors(&Block)) {
      auto *From = cast_if_present<BasicBlock>(Values.lookup(Predecessor));
      if (!From)
        continue;
      for (const PHINode &Phi : Block.phis())
        cast<PHINode>(Values[&Phi])
            ->addIncoming(get(Phi.getIncomingValueForBlock(Predecessor)), From);
      if (!L)
        continue;
      PHINode *Count = Iterations[L];
      // A block that branches here twice must bring one value.
      Value *Next = B.getInt64(0);
      if (Count->getBasicBlockIndex(From) >= 0) {
        Next = Count->getIncomingValueForBlock(From);
      } else if (L->contains(Predecessor)) {
        B.SetInsertPoint(From->getTerminator());
        Next = B.CreateAdd(Count, B.getInt64(1));
      }
      Count->addIncoming(Next, From);
    }
  }

  Function &Source;
  HostModule &Host;
  Device *Dev;
  Function &Target;
  IRBuilder<> B;
  LoopInfo Loops;
  /// What a trap in the next hook is blamed on.
  const Value *Running;
  Value *StackTop = nullptr;
  DenseMap<const Value *, Value *> Values;
  DenseMap<const Loop *, PHINode *> Iterations;
};

} // namespace

void lowerBody(Function &F, HostModule &Host) { Lowering(F, Host).run(); }

void addLauncher(StringRef Name, const Function &Kernel, StructType &Arguments,
                 HostModule &Host) {
  IRBuilder<> B(Kernel.getContext());
  Function *Entry = Function::Create(
      FunctionType::get(B.getVoidTy(), {B.getPtrTy(), B.getInt64Ty()}, false),
      GlobalValue::ExternalLinkage, Name, Host.module());
  B.SetInsertPoint(BasicBlock::Create(B.getContext(), "", Entry));

  const StructLayout &Layout = *Host.layout().getStructLayout(&Arguments);
  SmallVector<Value *> Operands;
  for (const Argument &Parameter : Kernel.args()) {
    Value *Offset = B.getInt64(Layout.getElementOffset(Parameter.getArgNo()));
    if (Parameter.hasPointeeInMemoryValueAttr())
      Operands.push_back(B.CreateAdd(Entry->getArg(1), Offset));
    else
      Operands.push_back(B.CreateAlignedLoad(
          Host.lower(Parameter.getType()),
          B.CreatePtrAdd(Entry->getArg(0), Offset), Align(1)));
  }
  Operands.push_back(B.getInt64(0));
  B.CreateCall(Host.lowerCallee(Kernel), Operands);
  B.CreateRetVoid();
}

} // namespace attune::fuzz

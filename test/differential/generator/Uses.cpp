#include "generator/Writer.h"

#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/IntrinsicsNVPTX.h"
#include "llvm/IR/MDBuilder.h"

using namespace llvm;

namespace attune::fuzz {
namespace {

constexpr Align WordAlign = Align::Constant<4>();

Intrinsic::ID testFor(Space S, Gpu Target) {
  if (Target == Gpu::AMDGPU) {
    if (S == Space::Shared)
      return Intrinsic::amdgcn_is_shared;
    if (S == Space::Private)
      return Intrinsic::amdgcn_is_private;
    return Intrinsic::not_intrinsic;
  }
  switch (S) {
  case Space::Shared:
    return Intrinsic::nvvm_isspacep_shared;
  case Space::Private:
    return Intrinsic::nvvm_isspacep_local;
  case Space::Constant:
    return Intrinsic::nvvm_isspacep_const;
  default:
    return Intrinsic::nvvm_isspacep_global;
  }
}

} // namespace

Instruction *Writer::tag(Instruction *Access, const Kind *Held) {
  if (!Rng.percent(Uses.Tagged))
    return Access;
  // The same tree as clang's.
  MDBuilder Nodes(F.getContext());
  MDNode *Type = Nodes.createTBAAScalarTypeNode(
      "omnipotent char", Nodes.createTBAARoot("Simple C++ TBAA"));
  if (Rng.percent(90)) {
    Type = Nodes.createTBAAScalarTypeNode(Held ? "any pointer" : "int", Type);
    if (Held && Rng.percent(60))
      Type = Nodes.createTBAAScalarTypeNode(
          Held->Pointee ? "p1 _ZTS6Record" : "p1 int", Type);
  }
  Access->setMetadata(LLVMContext::MD_tbaa,
                      Nodes.createTBAAStructTagNode(Type, Type, 0));
  return Access;
}

void Writer::use(Value *V, const Kind &Is) {
  if (Is.Skew != 0) {
    if (Rng.percent(80))
      inspect(V, Is);
    use(offset(V, -Is.Skew), Is.skewedBy(0));
    return;
  }
  if (Is.Nullable) {
    Kind Present = Is;
    Present.Nullable = false;
    onlyIf(B.CreateIsNotNull(V), [&] { use(V, remember(V, Present)); });
    return;
  }
  if (Rng.percent(8))
    inspect(V, Is);
  if (Uses.Guards && Rng.percent(35))
    guard(V, Is);
  else if (Is.Pointee)
    useRecord(V, Is);
  else
    useData(V, Is);
}

/// Observes only what is the same wherever the executor puts an object: whether
/// an address is near one, and its distance from a multiple of 4 GiB.
void Writer::inspect(Value *V, const Kind &Is) {
  auto BitsOf = [&](Value *P) { return B.CreatePtrToInt(P, B.getInt64Ty()); };
  Rng.choose(
      {{2, [&] { observe(B.CreateAnd(B.CreateLShr(BitsOf(V), 32), 0xFFF)); }},
       {when(Is.Skew != 0, 2),
        [&] { observe(B.CreateICmpEQ(V, offset(V, -Is.Skew))); }},
       {when(Uses.Skew && P.Kinds.canMask(Is), 1),
        [&] {
          Value *Low = B.CreateIntrinsic(B.getPtrTy(), Intrinsic::ptrmask,
                                         {V, B.getInt64(3)});
          observe(B.CreateIsNull(Low));
        }},
       {2, [&] { compare(V, Is); }}});
}

void Writer::compare(Value *V, const Kind &Is) {
  if (!Is.Nullable && Is.Skew == 0 && Is.Room > 1 && Rng.percent(40)) {
    Value *Left = wordAt(V, index(Is.Room));
    Value *Right = wordAt(V, index(Is.Room));
    observe(B.CreateICmp(Rng.oneOf({CmpInst::ICMP_ULT, CmpInst::ICMP_UGE}),
                         Left, Right));
    return;
  }
  Kind Other = Is.lasting(Life::Frame);
  Other.Nullable = Uses.Nulls;
  observe(B.CreateICmpEQ(V, obtain(Other)));
}

void Writer::guard(Value *V, const Kind &Is) {
  auto Plainly = [&] {
    Is.Pointee ? useRecord(V, Is) : useData(V, Is);
    return nullptr;
  };
  const Space Tested = Rng.percent(75)
                           ? Rng.pick(Is.Spaces.members())
                           : Rng.oneOf({Space::Shared, Space::Private});
  const Intrinsic::ID Test = testFor(Tested, Uses.Target);
  if (Test == Intrinsic::not_intrinsic) {
    Plainly();
    return;
  }
  Value *Holds = B.CreateIntrinsic(Test, {V});
  if (!Is.Spaces.has(Tested) || P.Kinds.hasOneSpace(Is)) {
    B.CreateAssumption(Is.Spaces.has(Tested) ? Holds : B.CreateNot(Holds));
    Plainly();
    return;
  }
  // Where another condition joins the test, only one side learns from it.
  auto *Condition = Rng.choose<Value *>(
      {{4, [&] { return Holds; }},
       {1, [&] { return B.CreateNot(Holds); }},
       {1, [&] { return B.CreateAnd(Holds, condition()); }},
       {1, [&] { return B.CreateLogicalOr(Holds, condition()); }}});
  branch(
      Condition,
      [&] {
        // An assumption that holds on this path alone.
        if (Condition == Holds && Rng.percent(30))
          B.CreateAssumption(B.CreateIntrinsic(Test, {V}));
        return Plainly();
      },
      Plainly);
  if (Rng.percent(50))
    Plainly();
}

void Writer::useData(Value *V, const Kind &Is) {
  auto Write = [&] { write(V, Is); };
  auto Update = [&] { updateAtomically(wordAt(V, index(Is.Room))); };
  Rng.choose({{8, [&] { read(V, Is); }},
              {when(Is.Writable, 5), Write},
              {when(Is.Writable, 1), [&] { onlyIf(condition(), Write); }},
              {when(Is.Writable && Uses.Atomics, 5), Update},
              {when(Uses.Copies, 2), [&] { copyData(V, Is); }},
              {when(Uses.Vectors, 3), [&] { accessMasked(V, Is); }},
              {when(Is.Room > 1, 1),
               [&] {
                 walk(V, B.getInt32Ty(), Is.Room,
                      [&](Value *Word) { read(Word, Is.pointingTo(nullptr)); });
               }},
              {when(Uses.DeadWrites && !Is.Writable, 4), [&] {
                 read(V, Is);
                 onlyIf(neverTrue(),
                        [&] { Uses.Atomics ? Update() : Write(); });
               }}});
}

void Writer::read(Value *V, const Kind &Is) {
  Type *T = Rng.percent(15) ? B.getInt8Ty() : B.getInt32Ty();
  LoadInst *Load = B.CreateLoad(T, wordAt(V, index(Is.Room)));
  Load->setVolatile(Uses.Volatile && Rng.percent(30));
  if (Uses.Atomics && Is.Writable && Rng.percent(20))
    Load->setAtomic(AtomicOrdering::Monotonic);
  observe(tag(Load));
}

void Writer::write(Value *V, const Kind &Is) {
  Value *Stored = number();
  Value *Address = V;
  Rng.choose({{6, [&] { Address = wordAt(V, index(Is.Room)); }},
              {1,
               [&] {
                 Address = B.CreateInBoundsPtrAdd(V, index(4 * Is.Room));
                 Stored = B.CreateTrunc(Stored, B.getInt8Ty());
               }},
              {when(Is.Room > 1, 1),
               [&] { Stored = B.CreateZExt(Stored, B.getInt64Ty()); }}});
  const bool IsByte = Stored->getType()->isIntegerTy(8);
  tag(B.CreateAlignedStore(Stored, Address, IsByte ? Align(1) : WordAlign,
                           Uses.Volatile && Rng.percent(30)));
}

void Writer::updateAtomically(Value *Address) {
  constexpr AtomicOrdering Order = AtomicOrdering::Monotonic;
  Value *Operand = number();
  if (Rng.percent(30)) {
    Value *Outcome = B.CreateAtomicCmpXchg(Address, number(), Operand,
                                           WordAlign, Order, Order);
    observe(B.CreateExtractValue(Outcome, 0));
    return;
  }
  observe(B.CreateAtomicRMW(
      Rng.oneOf({AtomicRMWInst::Add, AtomicRMWInst::Xchg, AtomicRMWInst::UMax}),
      Address, Operand, WordAlign, Order));
}

void Writer::copyData(Value *V, const Kind &Is) {
  const bool Volatile = Uses.Volatile && Rng.percent(20);
  const unsigned Words = Rng.between(1, Is.Room);
  Value *Size = B.getInt32(4 * Words);
  if (Rng.percent(15))
    Size = B.CreateShl(index(Words + 1), 2);
  if (Is.Writable && Rng.percent(30)) {
    B.CreateMemSet(V, B.CreateTrunc(number(), B.getInt8Ty()), Size, WordAlign,
                   Volatile);
    return;
  }
  if (!Is.Writable || Rng.percent(25)) {
    Value *Copy = allocate(ArrayType::get(B.getInt32Ty(), BufferWords));
    B.CreateMemCpy(Copy, WordAlign, V, WordAlign, 4 * Words, Volatile);
    read(Copy, Is.pointingTo(nullptr, Words));
    return;
  }
  Kind Source = P.Kinds.widened(Is.pointingTo(nullptr, Words));
  Source.Lasts = Life::Frame;
  Value *From = obtain(Source);
  Value *To = wordAt(V, index(Is.Room - Words + 1));
  B.CreateMemMove(To, WordAlign, From, WordAlign, Size, Volatile);
}

void Writer::accessMasked(Value *V, const Kind &Is) {
  auto *Pair = FixedVectorType::get(B.getInt32Ty(), 2);
  Value *Enabled = condition();
  Value *Mask = vectorOf(Enabled, condition());
  Value *Values = B.CreateVectorSplat(2, number());
  const bool Writes = Is.Writable && Rng.percent(50);
  if (Is.Room > 1 && Rng.percent(40)) {
    if (Writes)
      B.CreateMaskedStore(Values, V, WordAlign, Mask);
    else
      observe(B.CreateMaskedLoad(Pair, V, WordAlign, Mask, Values));
    return;
  }
  Value *Base = V;
  if (Rng.percent(60))
    Base = vectorOf(V, obtain(Is.lasting(Life::Frame)));
  Value *Addresses = B.CreateGEP(B.getInt32Ty(), Base,
                                 vectorOf(B.getInt32(0), index(Is.Room)));
  if (Writes)
    B.CreateMaskedScatter(Values, Addresses, WordAlign, Mask);
  else
    observe(B.CreateMaskedGather(Pair, Addresses, WordAlign, Mask, Values));
}

} // namespace attune::fuzz

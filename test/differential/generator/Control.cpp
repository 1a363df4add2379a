#include "generator/Writer.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace attune::fuzz {
namespace {

constexpr unsigned MostTrips = 3;

struct Edge {
  BasicBlock *From;
  Value *Carried;
  Value *Sum;
};

Value *merge(IRBuilderBase &B, ArrayRef<Edge> Edges, Value *Edge::*Member) {
  Value *First = Edges.front().*Member;
  if (all_of(Edges, [&](const Edge &E) { return E.*Member == First; }))
    return First;
  PHINode *Phi = B.CreatePHI(First->getType(), Edges.size());
  for (const Edge &E : Edges)
    Phi->addIncoming(E.*Member, E.From);
  return Phi;
}

} // namespace

Value *Writer::scoped(Expression Inner) {
  const SaveAndRestore Deeper(Nesting, Nesting + 1);
  const SaveAndRestore OuterPointers(Pointers);
  const SaveAndRestore OuterNumbers(Numbers);
  return Inner();
}

Value *Writer::branch(Value *Condition, Expression Then, Expression Else) {
  BasicBlock *Start = B.GetInsertBlock();
  BasicBlock *Join = BasicBlock::Create(F.getContext(), "join");
  Value *SumBefore = Sum;
  SmallVector<Edge, 2> Edges;
  SmallVector<BasicBlock *, 2> Arms;
  for (const Expression Arm : {Then, Else}) {
    if (!Arm) {
      Arms.push_back(Join);
      Edges.push_back({Start, nullptr, SumBefore});
      continue;
    }
    Arms.push_back(BasicBlock::Create(F.getContext(), "arm", &F));
    B.SetInsertPoint(Arms.back());
    Sum = SumBefore;
    Value *Carried = scoped(Arm);
    Edges.push_back({B.GetInsertBlock(), Carried, Sum});
    B.CreateBr(Join);
  }
  IRBuilder<>(Start).CreateCondBr(Condition, Arms[0], Arms[1]);
  Join->insertInto(&F);
  B.SetInsertPoint(Join);
  Sum = merge(B, Edges, &Edge::Sum);
  return merge(B, Edges, &Edge::Carried);
}

void Writer::onlyIf(Value *Condition, Block Then) {
  branch(Condition,
         [&] {
           Then();
           return nullptr;
         },
         {});
}

/// Two of its edges lead from the same block to the same phi.
Value *Writer::switchOver(Value *Direct, Expression Other) {
  BasicBlock *Arm = BasicBlock::Create(F.getContext(), "arm", &F);
  BasicBlock *Join = BasicBlock::Create(F.getContext(), "join");
  SwitchInst *Switch = B.CreateSwitch(B.CreateAnd(number(), 3), Arm);
  SmallVector<Edge, 3> Edges;
  for (const unsigned Case : {0, 2}) {
    Switch->addCase(B.getInt32(Case), Join);
    Edges.push_back({B.GetInsertBlock(), Direct, Sum});
  }
  B.SetInsertPoint(Arm);
  Value *Carried = scoped(Other);
  Edges.push_back({B.GetInsertBlock(), Carried, Sum});
  B.CreateBr(Join);
  Join->insertInto(&F);
  B.SetInsertPoint(Join);
  Sum = merge(B, Edges, &Edge::Sum);
  return merge(B, Edges, &Edge::Carried);
}

Value *Writer::loop(Value *First, function_ref<Value *(Value *)> Body) {
  const SaveAndRestore MoreTrips(Trips, Trips * MostTrips);
  Value *Last = B.CreateURem(number(), B.getInt32(MostTrips));
  BasicBlock *Before = B.GetInsertBlock();
  BasicBlock *Header = BasicBlock::Create(F.getContext(), "loop", &F);
  B.CreateBr(Header);
  B.SetInsertPoint(Header);
  auto StartAt = [&](Value *Initial) {
    PHINode *Phi = B.CreatePHI(Initial->getType(), 2);
    Phi->addIncoming(Initial, Before);
    return Phi;
  };
  PHINode *Counter = StartAt(B.getInt32(0));
  PHINode *Total = StartAt(Sum);
  PHINode *Carried = First ? StartAt(First) : nullptr;

  Sum = Total;
  Value *Next = scoped([&] {
    Numbers.push_back({Counter, true});
    return Body(Carried);
  });
  BasicBlock *Latch = B.GetInsertBlock();
  Counter->addIncoming(B.CreateNUWAdd(Counter, B.getInt32(1)), Latch);
  Total->addIncoming(Sum, Latch);
  if (Carried)
    Carried->addIncoming(Next, Latch);
  BasicBlock *Exit = BasicBlock::Create(F.getContext(), "exit", &F);
  B.CreateCondBr(B.CreateICmpULT(Counter, Last), Header, Exit);
  B.SetInsertPoint(Exit);
  // Lanes leave in different iterations.
  Numbers.push_back({Counter, false});
  return Rng.percent(50) ? Carried : Next;
}

void Writer::walk(Value *First, Type *Element, unsigned Count,
                  function_ref<void(Value *)> Body) {
  const SaveAndRestore MoreTrips(Trips, Trips * Count);
  auto Moved = [&](Value *From, int Elements) {
    return B.CreateGEP(
        Element, From, ConstantInt::getSigned(B.getInt32Ty(), Elements), "",
        Rng.percent(80) ? GEPNoWrapFlags::inBounds() : GEPNoWrapFlags::none());
  };
  const bool Forwards = Rng.percent(70);
  Value *End = Moved(First, Count);
  BasicBlock *Before = B.GetInsertBlock();
  BasicBlock *Header = BasicBlock::Create(F.getContext(), "walk", &F);
  B.CreateBr(Header);
  B.SetInsertPoint(Header);
  PHINode *Cursor = B.CreatePHI(First->getType(), 2);
  PHINode *Total = B.CreatePHI(B.getInt32Ty(), 2);
  Cursor->addIncoming(Forwards ? First : End, Before);
  Total->addIncoming(std::exchange(Sum, Total), Before);

  Value *Next = Moved(Cursor, Forwards ? 1 : -1);
  scoped([&] {
    Body(Forwards ? Cursor : Next);
    return nullptr;
  });
  Cursor->addIncoming(Next, B.GetInsertBlock());
  Total->addIncoming(Sum, B.GetInsertBlock());
  const CmpInst::Predicate Short =
      Forwards ? CmpInst::ICMP_ULT : CmpInst::ICMP_UGT;
  BasicBlock *Exit = BasicBlock::Create(F.getContext(), "exit", &F);
  B.CreateCondBr(B.CreateICmp(Rng.oneOf({CmpInst::ICMP_NE, Short}), Next,
                              Forwards ? End : First),
                 Header, Exit);
  B.SetInsertPoint(Exit);
}

void Writer::returnEarly() {
  const SaveAndRestore SumBefore(Sum);
  BasicBlock *Early = BasicBlock::Create(F.getContext(), "early", &F);
  BasicBlock *Rest = BasicBlock::Create(F.getContext(), "rest");
  B.CreateCondBr(condition(), Early, Rest);
  B.SetInsertPoint(Early);
  scoped([&] {
    leave();
    return nullptr;
  });
  Rest->insertInto(&F);
  B.SetInsertPoint(Rest);
}

} // namespace attune::fuzz

#include "generator/wave/WaveWriter.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace attune::fuzz {
namespace {

/// A power of two.
constexpr unsigned MostTrips = 4;

/// For a value that is uniform but for the branches on \p Condition.
Spread under(Spread Condition) {
  return Condition == Spread::Uniform ? Spread::Uniform : Spread::Seeming;
}

} // namespace

BasicBlock *WaveWriter::newBlock(StringRef Name) {
  return BasicBlock::Create(F.getContext(), Name, &F);
}

WaveWriter::Join WaveWriter::newJoin(Type *Ty) {
  return PHINode::Create(Ty, 2, "", newBlock("join"));
}

/// The caller makes the branch.
void WaveWriter::addEdgeTo(Join Target) {
  Type *Ty = Target->getType();
  Value *Carried = Rng.percent(40) ? fromWord(B.getInt32(Rng.word()), Ty)
                                   : value(Ty, Spread::Uniform);
  Target->addIncoming(Carried, B.GetInsertBlock());
}

void WaveWriter::scoped(Block Inner) {
  const SaveAndRestore Deeper(Nesting, Nesting + 1);
  const SaveAndRestore OuterValues(Values);
  Inner();
}

void WaveWriter::branch(Value *Condition, Block Then, Block Else) {
  BasicBlock *Taken = newBlock("then");
  BasicBlock *Other = Else ? newBlock("else") : nullptr;
  BasicBlock *After = newBlock("after");
  B.CreateCondBr(Condition, Taken, Else ? Other : After);
  for (const auto &[Start, Arm] : {std::pair(Taken, Then), {Other, Else}}) {
    if (!Arm)
      continue;
    B.SetInsertPoint(Start);
    scoped(Arm);
    B.CreateBr(After);
  }
  B.SetInsertPoint(After);
}

void WaveWriter::nest(Block Inner) {
  --Budget;
  const bool Loops = Trips <= MostTrips;
  Rng.choose({{5, [&] { choice(Inner); }},
              {when(Loops, 6), [&] { loop(Inner); }},
              {when(Loops, 1), [&] { irreducibleLoop(Inner); }}});
}

/// A branch or a switch that picks one of several uniform values.
void WaveWriter::choice(Block Inner) {
  const Spread Decides = anySpread();
  Join After = newJoin(Rng.pick(T.Types));
  SmallVector<BasicBlock *> Arms = {newBlock("arm"), After->getParent()};
  if (Rng.percent(50))
    addEdgeTo(After);
  else
    Arms.back() = newBlock("arm");
  if (Rng.percent(75)) {
    B.CreateCondBr(condition(Decides), Arms[0], Arms[1]);
  } else {
    Arms.push_back(newBlock("arm"));
    SwitchInst *Switch = B.CreateSwitch(B.CreateAnd(word(Decides), 3), Arms[0]);
    Switch->addCase(B.getInt32(1), Arms[1]);
    Switch->addCase(B.getInt32(2), Arms[2]);
  }

  Joins.push_back(After);
  for (BasicBlock *Arm : Arms) {
    if (Arm == After->getParent())
      continue;
    B.SetInsertPoint(Arm);
    scoped([&] {
      if (Arm == Arms[0])
        Inner();
      addEdgeTo(After);
    });
    B.CreateBr(After->getParent());
  }
  Joins.pop_back();
  B.SetInsertPoint(After->getParent());
  challenge(After, under(Decides));
}

/// Only the lanes that came by the defined arm look at the phi.
void WaveWriter::partlyUndefined() {
  --Budget;
  Type *Ty = Rng.pick(T.Types);
  Value *Valid = condition(anySpread());
  BasicBlock *Before = B.GetInsertBlock();
  Join After = newJoin(Ty);
  After->addIncoming(
      Rng.percent(50) ? UndefValue::get(Ty) : PoisonValue::get(Ty), Before);
  BasicBlock *Arm = newBlock("arm");
  B.CreateCondBr(Valid, Arm, After->getParent());
  B.SetInsertPoint(Arm);
  scoped([&] { addEdgeTo(After); });
  B.CreateBr(After->getParent());
  B.SetInsertPoint(After->getParent());
  observe(probe(After, Valid));
}

/// Here LLVM may put a divergent value in the place of a uniform one.
void WaveWriter::underEquality() {
  --Budget;
  Value *Own = B.CreateAnd(word(Spread::Divergent), 1);
  Value *Key = B.CreateAnd(word(Spread::Uniform), 1);
  branch(B.CreateICmpEQ(Own, Key), [&] { observe(probe(Key)); });
}

/// It may have two exits into one phi, and two ways back to its header.
void WaveWriter::loop(Block Inner) {
  const SaveAndRestore MoreTrips(Trips, Trips * MostTrips);
  const Spread Ends = anySpread();
  Value *Last = B.CreateAnd(word(Ends), MostTrips - 1);
  Join Carried = newJoin(Rng.pick(T.Types));
  BasicBlock *Header = Carried->getParent();
  Header->setName("loop");
  addEdgeTo(Carried);
  BasicBlock *Before = B.CreateBr(Header)->getParent();
  B.SetInsertPoint(Header);
  PHINode *Counter = B.CreatePHI(B.getInt32Ty(), 2);
  Counter->addIncoming(B.getInt32(0), Before);
  Value *Next = B.CreateNUWAdd(Counter, B.getInt32(1));
  Value *More = B.CreateICmpULT(Counter, Last);
  // A pure call that is used only after the loop may be sunk there.
  Value *Late = Rng.percent(25) ? probe(Next) : nullptr;
  auto GoRoundIf = [&](Value *Condition, BasicBlock *Otherwise) {
    addEdgeTo(Carried);
    Counter->addIncoming(Next, B.GetInsertBlock());
    B.CreateCondBr(Condition, Header, Otherwise);
    B.SetInsertPoint(Otherwise);
  };

  Join Exit = newJoin(Rng.pick(T.Types));
  Joins.push_back(Exit);
  scoped([&] {
    Values.append({{Next, Spread::Uniform}, {Carried, Spread::Uniform}});
    if (Rng.percent(35)) {
      Value *Stop = B.CreateAnd(word(anySpread()), MostTrips - 1);
      addEdgeTo(Exit);
      BasicBlock *Rest = newBlock("rest");
      B.CreateCondBr(B.CreateICmpEQ(Counter, Stop), Exit->getParent(), Rest);
      B.SetInsertPoint(Rest);
    }
    if (Rng.percent(15)) {
      Value *Skips = B.CreateAnd(More, condition(anySpread()));
      GoRoundIf(Skips, newBlock("rest"));
    }
    if (Rng.percent(40))
      challenge(Carried, Spread::Uniform);
    Inner();
    addEdgeTo(Exit);
    GoRoundIf(More, Exit->getParent());
  });
  Joins.pop_back();

  if (Late)
    observe(Late);
  if (Exit->getNumIncomingValues() > 1)
    challenge(Exit, Spread::Seeming);
  challenge(Rng.oneOf<Value *>({Counter, Next, Carried, Exit}), under(Ends));
}

/// Lanes enter it at either of its two halves.
void WaveWriter::irreducibleLoop(Block Inner) {
  const SaveAndRestore MoreTrips(Trips, Trips * MostTrips);
  Value *Last = B.CreateAnd(word(anySpread()), MostTrips - 1);
  Value *Enters = condition(anySpread());
  Join First = newJoin(B.getInt32Ty());
  Join Second = newJoin(B.getInt32Ty());
  for (Join Half : {First, Second})
    Half->addIncoming(B.getInt32(0), B.GetInsertBlock());
  B.CreateCondBr(Enters, First->getParent(), Second->getParent());

  B.SetInsertPoint(First->getParent());
  scoped([&] {
    challenge(First, Spread::Seeming);
    Inner();
  });
  Second->addIncoming(B.CreateAdd(First, B.getInt32(1)), B.GetInsertBlock());
  B.CreateBr(Second->getParent());

  B.SetInsertPoint(Second->getParent());
  First->addIncoming(Second, B.GetInsertBlock());
  BasicBlock *Exit = newBlock("exit");
  B.CreateCondBr(B.CreateICmpULT(Second, Last), First->getParent(), Exit);
  B.SetInsertPoint(Exit);
  challenge(Second, Spread::Seeming);
}

/// Leaves any number of loops and branches at once.
void WaveWriter::jumpOut() {
  Join Target = Rng.pick(Joins);
  Value *Leaves = condition(anySpread());
  addEdgeTo(Target);
  BasicBlock *Rest = newBlock("rest");
  B.CreateCondBr(Leaves, Target->getParent(), Rest);
  B.SetInsertPoint(Rest);
}

void WaveWriter::returnEarly() {
  Value *Leaves = condition(anySpread());
  BasicBlock *Early = newBlock("early");
  BasicBlock *Rest = newBlock("rest");
  B.CreateCondBr(Leaves, Early, Rest);
  B.SetInsertPoint(Early);
  scoped([&] { leave(); });
  B.SetInsertPoint(Rest);
}

} // namespace attune::fuzz

#include "address-space/infer/SpaceTests.h"

#include "ir/Releases.h"

#include "llvm/IR/Dominators.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace attune {

/// These keep the cost of one use or test constant.
constexpr unsigned MaxGEPsStripped = 8;
constexpr unsigned MaxFactsOfPointer = 256;
constexpr unsigned MaxUsersOfTest = 256;

SpaceSet TestOutcome::refine(SpaceSet Pointer) const {
  SpaceSet Left = Pointer - (SpaceSet::disjointSpaces() - Possible);
  if (IsComplete && Left.has(SpaceSet::Unknown))
    Left = (Left - SpaceSet::Unknown) | Possible | SpaceSet::Null;
  if (IsComplete && !Possible.has(Space::Global))
    Left = Left - SpaceSet::Null;
  // A test of an out-of-bounds address says nothing about its object's space.
  return Pointer.has(SpaceSet::OutOfBounds) ? Left | Pointer : Left;
}

/// All pointers into one object are in one space.
static const Value *stripInBounds(const Value *Pointer) {
  for (unsigned I = 0; I != MaxGEPsStripped; ++I)
    if (const auto *GEP = dyn_cast<GEPOperator>(Pointer);
        GEP && GEP->isInBounds())
      Pointer = GEP->getPointerOperand();
  return Pointer;
}

SpaceTests::SpaceTests(const Module &M, const GpuTarget &Target)
    : Target(Target) {
  for (const Function &F : M) {
    if (!F.isTargetIntrinsic() || !F.getReturnType()->isIntegerTy(1))
      continue;
    for (const User *Test : F.users())
      if (std::optional<Space> Tested = Target.spaceTestedBy(*Test))
        for (bool Holds : {true, false})
          // A passed private test may mean another lane's stack.
          if (!Holds || Tested != Space::Private || !Target.sharesStacks())
            addFactsOf(*cast<Instruction>(Test), *Tested, Holds);
  }
}

SpaceTests::~SpaceTests() = default;

/// Records each branch edge and `assume` that implies \p Test equals \p Holds.
void SpaceTests::addFactsOf(const Instruction &Test, Space Tested, bool Holds) {
  const Function *F = Test.getFunction();
  auto Add = [&](const Instruction *Where, const BasicBlock *Successor) {
    auto &Known = Facts[{F, stripInBounds(Test.getOperand(0))}];
    auto &Tree = Dominators[F];
    if (!Tree)
      Tree = std::make_unique<DominatorTree>(const_cast<Function &>(*F));
    if (Known.size() < MaxFactsOfPointer)
      Known.push_back(
          {Where, Successor,
           Successor &&
               Tree->dominates(BasicBlockEdge(Where->getParent(), Successor),
                               Successor),
           Tested, Holds});
  };

  SmallPtrSet<const User *, 8> Seen;
  SmallVector<std::pair<const Value *, bool>> Work = {{&Test, Holds}};
  while (!Work.empty()) {
    auto [Condition, Outcome] = Work.pop_back_val();
    for (const User *Next : Condition->users()) {
      if (Seen.size() >= MaxUsersOfTest)
        return;
      if (!Seen.insert(Next).second)
        continue;
      if (const auto *Branch = dyn_cast<ConditionalBranch>(Next);
          Branch && Branch->getSuccessor(0) != Branch->getSuccessor(1))
        Add(Branch, Branch->getSuccessor(Outcome ? 0 : 1));
      else if (Outcome && match(Next, m_Intrinsic<Intrinsic::assume>(
                                          m_Specific(Condition))))
        Add(cast<Instruction>(Next), nullptr);
      else if (match(Next, m_Not(m_Specific(Condition))))
        Work.emplace_back(Next, !Outcome);
      else if (Outcome ? match(Next,
                               m_c_LogicalAnd(m_Specific(Condition), m_Value()))
                       : match(Next,
                               m_c_LogicalOr(m_Specific(Condition), m_Value())))
        Work.emplace_back(Next, Outcome);
    }
  }
}

bool SpaceTests::Fact::dominates(const Use &U,
                                 const DominatorTree &Tree) const {
  if (!Successor)
    return Tree.dominates(Where, U);
  const auto *Phi = dyn_cast<PHINode>(U.getUser());
  if (Phi && Phi->getParent() == Successor &&
      Phi->getIncomingBlock(U) == Where->getParent())
    return true;
  return CoversSuccessor &&
         Tree.dominates(Successor,
                        Phi ? Phi->getIncomingBlock(U)
                            : cast<Instruction>(U.getUser())->getParent());
}

TestOutcome SpaceTests::find(const Use &U) const {
  const auto *User = dyn_cast<Instruction>(U.getUser());
  if (!User)
    return {};
  auto Found = Facts.find({User->getFunction(), stripInBounds(U)});
  if (Found == Facts.end())
    return {};

  const DominatorTree &Tree = *Dominators.at(User->getFunction());
  TestOutcome Result;
  for (const Fact &Known : Found->second) {
    if (!Known.dominates(U, Tree))
      continue;
    Result.Possible = Known.Holds ? Result.Possible & Known.Tested
                                  : Result.Possible - Known.Tested;
    Result.IsComplete |= Known.Holds;
  }
  if (Target.constantIsGlobal() && Result.saysAnything())
    Result.IsComplete = true;
  return Result;
}

} // namespace attune

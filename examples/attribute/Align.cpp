// An attribute of your own, on Attune's driver: a pointer is as aligned as the
// least aligned pointer that it may come from, across calls and around cycles.
// `align FILE` prints the module with its loads and stores marked so.

#include "attune/Attributor.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"
#include "llvm/IR/Verifier.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/SourceMgr.h"

using namespace attune;
using namespace llvm;

/// What the attributes share: facts to read, and the edits that they plan.
struct Plan {
  static constexpr char ID = 0;
  const DataLayout *Layout = nullptr;
  DenseMap<const Value *, Align> Proven;
};

/// Whether the calls in this module are all that \p Param can come from.
static bool hasKnownOperands(const Argument &Param) {
  const Function &F = *Param.getParent();
  return F.hasLocalLinkage() && !Param.hasPassPointeeByValueCopyAttr() &&
         !F.hasAddressTaken(nullptr, false, /*IgnoreAssumeLikeCalls=*/false);
}

struct AAAlign : AbstractAttribute {
  static constexpr char ID = 0;
  using AbstractAttribute::AbstractAttribute;

  /// It starts at its best and only falls, so solving ends.
  Align Assumed = Align(4096);

  void initialize(Attributor &A) override {
    const DataLayout &Layout = *A.context<Plan>().Layout;
    const Value &Pointer = position().value();
    auto ComesFrom = [&](const Value *Source) {
      A.query<AAAlign>(Position::value(*Source));
    };
    const auto *Param = dyn_cast<Argument>(&Pointer);
    if (Param && hasKnownOperands(*Param)) {
      for (const User *Caller : Param->getParent()->users())
        ComesFrom(cast<CallBase>(Caller)->getArgOperand(Param->getArgNo()));
    } else if (const auto *Phi = dyn_cast<PHINode>(&Pointer)) {
      for (const Value *Incoming : Phi->incoming_values())
        ComesFrom(Incoming);
    } else if (const auto *GEP = dyn_cast<GEPOperator>(&Pointer)) {
      Assumed = std::min(Assumed, GEP->getMaxPreservedAlignment(Layout));
      ComesFrom(GEP->getPointerOperand());
    } else {
      Assumed = std::min(Assumed, Pointer.getPointerAlignment(Layout));
    }
  }

  Change update(Attributor &, ChangedInputs Inputs) override {
    Align Before = Assumed;
    for (const Dependency *Changed : Inputs)
      Assumed = std::min(Assumed, Changed->input<AAAlign>().Assumed);
    return changedIf(Assumed != Before);
  }

  void giveUp(Attributor &) override { Assumed = Align(1); }

  void manifest(const Attributor &A) const override {
    A.context<Plan>().Proven[&position().value()] = Assumed;
  }
};

static void raiseAlignments(Module &M) {
  Plan Edits;
  Edits.Layout = &M.getDataLayout();
  Attributor A;
  A.provide(Edits);

  std::vector<Instruction *> Accesses;
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (const Value *Pointer = getLoadStorePointerOperand(&I)) {
        A.seed<AAAlign>(Position::value(*Pointer));
        Accesses.push_back(&I);
      }
  A.solve();
  A.manifest();

  for (Instruction *I : Accesses) {
    Align Proven = Edits.Proven.lookup(getLoadStorePointerOperand(I));
    setLoadStoreAlignment(I, std::max(Proven, getLoadStoreAlignment(I)));
  }
}

int main(int Argc, char **Argv) {
  LLVMContext Context;
  SMDiagnostic Problem;
  auto M = parseIRFile(Argc > 1 ? Argv[1] : "-", Problem, Context);
  if (!M)
    Problem.print("align", errs());
  if (!M || verifyModule(*M, &errs()))
    return 1;
  raiseAlignments(*M);
  outs() << *M;
}

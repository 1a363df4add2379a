// A plugin that is Attune plus one transform: a load from global memory becomes
// `!invariant.load` if, whatever calls its address took, it reads a constant.

#include "attune/Attune.h"
#include "attune/Transform.h"
#include "attune/ValueFlow.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Operator.h"
#include "llvm/Passes/PassBuilder.h"

#if __has_include("llvm/Plugins/PassPlugin.h")
#include "llvm/Plugins/PassPlugin.h"
#else // LLVM 21
#include "llvm/Passes/PassPlugin.h"
#endif

using namespace attune;
using namespace llvm;

constexpr Counter Marked("invariant_loads", "loads marked invariant");
constexpr Miss Unmarked = {"this load may see a write", "Loads stay unmarked"};

struct Constness {
  bool Holds;
  static Constness best() { return {true}; }
  static Constness worst() { return {false}; }
  Constness join(Constness Other) const { return {Holds && Other.Holds}; }
  bool operator==(Constness Other) const { return Holds == Other.Holds; }
  void print(raw_ostream &OS) const { OS << (Holds ? "constant" : "mutable"); }
};

struct AAConstant : ValueFlow<AAConstant, Constness> {
  using ValueFlow::ValueFlow;

  void transfer(Attributor &A, const Value &V) override {
    const auto *Variable = dyn_cast<GlobalVariable>(&V);
    if (isa<GEPOperator, AddrSpaceCastOperator>(V))
      from(A, *cast<User>(V).getOperand(0));
    else if (!Variable || !Variable->isConstant())
      ValueFlow::transfer(A, V);
  }
};

struct Invariant : Transform {
  explicit Invariant(Stage &In) : In(In) {}

  void seed(Attributor &A) override {
    Loads.clear();
    for (const Version &V : In.versions().live())
      for (const Instruction &I : instructions(V.function()))
        if (isa<LoadInst>(I) && !I.isVolatile() && !V.isFrozen() &&
            solvedSpaceOf(A, V, I.getOperandUse(0)) == 1U)
          Loads.emplace_back(
              &V, &I,
              &A.seed<AAConstant>(Position::value(&V, *I.getOperand(0))));
  }

  void decide(Attributor & /*A*/) override {
    RootCauses Search;
    for (auto [V, Load, Address] : Loads) {
      if (!Address->state().Holds) {
        const AAConstant &Root = Address->root(Search);
        In.reportMissed(Unmarked, *Load, *Root.cause(),
                        Root.position().subject());
        continue;
      }
      In.reportRewrite(Marked, "InvariantLoad", *Load,
                       "this load is invariant");
      In.annotate(V, *Load, [](Instruction &I) {
        I.setMetadata(LLVMContext::MD_invariant_load,
                      MDNode::get(I.getContext(), {}));
      });
    }
  }

  Stage &In;
  std::vector<
      std::tuple<const Version *, const Instruction *, const AAConstant *>>
      Loads;
};

const TransformInfo Info = {
    "invariant", Phase::Early, makeTransform<Invariant>, {&Marked}};

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "Invariant", "1", [](PassBuilder &Builder) {
            Options Opts;
            Opts.Transforms = {&Info};
            registerWithPassBuilder(Builder, Opts);
          }};
}

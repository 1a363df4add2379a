// In a kernel, the back end reads a `const __restrict__` buffer through the
// read-only cache, or with scalar loads. It cannot in the kernel's callees,
// which do not know where their pointers come from. So their loads become
// `!invariant.load` if every kernel that reaches them passes such a buffer:
//
//   define ptx_kernel void @kernel(ptr noalias readonly %in) {
//     call float @get(ptr %in)
//   define internal float @get(ptr addrspace(1) %p) {
//     load float, ptr addrspace(1) %p, !invariant.load

#include "attune/ValueFlow.h"
#include "pipeline/Stage.h"

#include "callgraph/FunctionFacts.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace attune {

constexpr Counter InvariantLoads("read_only_loads", "loads marked read-only");

/// While the kernel runs, only \p Param could write what is read through it,
/// and it does not.
static bool isReadOnlyBuffer(const Argument &Param) {
  return Param.getParent()->hasKernelCallingConv() && Param.hasNoAliasAttr() &&
         Param.onlyReadsMemory() && !Param.hasPointeeInMemoryValueAttr();
}

namespace {

struct Unchanging {
  bool Holds;

  static Unchanging best() { return {true}; }
  static Unchanging worst() { return {false}; }
  Unchanging join(Unchanging Other) const { return {Holds && Other.Holds}; }
  bool operator==(const Unchanging &) const = default;
  void print(raw_ostream &OS) const {
    OS << (Holds ? "read-only" : "may be written");
  }
};

/// Whether a pointer is based on read-only buffers alone.
class AAReadOnlyBuffer final : public ValueFlow<AAReadOnlyBuffer, Unchanging> {
public:
  using ValueFlow::ValueFlow;

private:
  void transfer(Attributor &A, const Value &V) override {
    const auto *Param = dyn_cast<Argument>(&V);
    if (isa<GEPOperator, AddrSpaceCastOperator>(V))
      from(A, *cast<User>(V).getOperand(0));
    else if (const auto *Call = dyn_cast<IntrinsicInst>(&V);
             Call && Call->getIntrinsicID() == Intrinsic::amdgcn_readfirstlane)
      from(A, *Call->getArgOperand(0));
    else if (!Param || !isReadOnlyBuffer(*Param) ||
             !position().version()->callers().empty())
      ValueFlow::transfer(A, V);
  }
};

class ReadOnly final : public Transform {
public:
  explicit ReadOnly(Stage &In) : In(In) {}

  void seed(Attributor &A) override;
  void decide(Attributor &A) override;

private:
  Stage &In;
  std::vector<
      std::tuple<const Version *, const LoadInst *, const AAReadOnlyBuffer *>>
      Loads;
};

} // namespace

void ReadOnly::seed(Attributor &A) {
  Loads.clear();
  for (const Version &V : In.versions().live()) {
    if (V.isFrozen() || !V.hasOnlyDirectCallers() || V.callers().empty())
      continue;
    for (const Instruction *I : V.facts().WithPointers)
      if (const auto *Load = dyn_cast<LoadInst>(I);
          Load && Load->isSimple() &&
          Load->getPointerAddressSpace() ==
              NativeSpaces.numberOf(Space::Global) &&
          !Load->hasMetadata(LLVMContext::MD_invariant_load))
        Loads.emplace_back(&V, Load,
                           &A.seed<AAReadOnlyBuffer>(Position::value(
                               &V, *Load->getPointerOperand())));
  }
}

void ReadOnly::decide(Attributor & /*A*/) {
  for (auto [V, Load, Address] : Loads) {
    if (!Address->state().Holds || !mayRewrite())
      continue;
    In.reportRewrite(InvariantLoads, "ReadOnlyLoad", *Load,
                     "this load is from memory that the launch does not write");
    In.annotate(V, *Load, [](LoadInst &Marked) {
      Marked.setMetadata(LLVMContext::MD_invariant_load,
                         MDNode::get(Marked.getContext(), {}));
    });
  }
}

static std::unique_ptr<Transform> create(Stage &In) {
  bool HasWork = hasNativeGpu(In) && any_of(In.module(), [](const Function &F) {
                   return any_of(F.args(), isReadOnlyBuffer);
                 });
  return HasWork ? std::make_unique<ReadOnly>(In) : nullptr;
}

const TransformInfo ReadOnlyTransform = {
    "read-only", Phase::Late, create, {&InvariantLoads}};

} // namespace attune

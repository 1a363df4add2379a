// Guards that only add a missing alignment or debug type.

#include "target/guards/Guards.h"

#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

/// LLVM assumes that a large global without `align` is 16-byte aligned, and
/// widens accesses to it. The PTX declares only the alignment of its type.
void guardUnderalignedVariables(Module &M, GuardLog &Log) {
  const DataLayout &Layout = M.getDataLayout();
  auto First = find_if(M, [](const Function &F) { return !F.isDeclaration(); });
  if (First == M.end())
    return;
  for (GlobalVariable &Variable : M.globals()) {
    if (Variable.getAlign() || Variable.isDeclaration() ||
        Variable.getName().starts_with("llvm."))
      continue;
    Align Assumed = Variable.getPointerAlignment(Layout);
    if (Assumed <= Layout.getPrefTypeAlign(Variable.getValueType()))
      continue;
    Variable.setAlignment(Assumed);
    Log.note(*First, ("`" + Variable.getName() +
                      "` now states the alignment that LLVM assumes")
                         .str());
  }
}

/// `deadargelim` reads the debug type of each function whose signature it
/// changes. Attune gives it more such functions, by making parameters and
/// results unused, and functions internal.
void guardUntypedSubprograms(Module &M, GuardLog &Log) {
  for (Function &F : M) {
    DISubprogram *Subprogram = F.getSubprogram();
    if (!Subprogram || Subprogram->getType() || !F.hasLocalLinkage())
      continue;
    // The signature is unknown, so a debugger must not call it.
    Subprogram->replaceType(DISubroutineType::get(
        M.getContext(), DINode::FlagZero, dwarf::DW_CC_nocall,
        MDTuple::get(M.getContext(), {})));
    Log.note(F, "the debug information of this function now has a type");
  }
}

} // namespace attune

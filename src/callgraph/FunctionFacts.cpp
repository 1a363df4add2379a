#include "callgraph/FunctionFacts.h"

#include "callgraph/Callbacks.h"
#include "ir/Preload.h"
#include "target/GpuTarget.h"

#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

bool isEntryPoint(const Function &F) {
  return F.hasKernelCallingConv() || !isCallableCC(F.getCallingConv());
}

bool mayBeInlined(const Function &F) {
  return !isEntryPoint(F) && !F.hasFnAttribute(Attribute::NoInline);
}

const Use *returnedOperand(const CallBase &Call) {
  for (const Use &Operand : Call.args())
    if (Operand->getType() == Call.getType() &&
        Call.paramHasAttr(Operand.getOperandNo(), Attribute::Returned))
      return &Operand;
  return nullptr;
}

bool hasPlainConvention(const CallBase &Call) {
  if (Call.hasOperandBundlesOtherThan(
          {LLVMContext::OB_funclet, LLVMContext::OB_convergencectrl}))
    return false;
  // Shaders have this convention too, but cannot return a pointer.
  if (Call.getCallingConv() == CallingConv::SPIR_FUNC)
    return isSPIRVKernelTarget(Call.getModule()->getTargetTriple());
  return is_contained<CallingConv::ID>({CallingConv::C, CallingConv::Fast,
                                        CallingConv::PTX_Device,
                                        CallingConv::AMDGPU_Gfx},
                                       Call.getCallingConv());
}

bool isByValOperand(const Use &U) {
  const auto *Call = dyn_cast<CallBase>(U.getUser());
  return Call && Call->isArgOperand(&U) &&
         Call->isByValArgument(U.getOperandNo());
}

Function *definedCallee(const CallBase &Call) {
  Function *Callee = Call.getCalledFunction();
  return Callee && !Callee->isDeclaration() ? Callee : nullptr;
}

/// False if \p Call passes an operand `byval` and \p Callee does not expect it.
/// The parameter is then neither the operand nor a copy that we know of.
static bool copiesOperandsAlike(const CallBase &Call, const Function &Callee) {
  return all_of(Callee.args(), [&](const Argument &Param) {
    return !Param.getType()->isPointerTy() ||
           Param.hasPassPointeeByValueCopyAttr() ||
           !Call.isPassPointeeByValueArgument(Param.getArgNo());
  });
}

bool isKnownByName(const Function &F, const TargetLibraryInfo &Library) {
  StringRef Name = F.getName();
  LibFunc Known = NotLibFunc;
  return Name.starts_with("__kmpc_") || Name.starts_with("omp_") ||
         Name.starts_with("__nvvm_") || Library.getLibFunc(Name, Known);
}

static bool sharesComdat(const Function &F) {
  return F.hasComdat() && F.getComdat()->getUsers().size() > 1;
}

/// The linker may drop the comdat, and a clone outside it would then dangle.
static bool namesPrivateComdatMember(const Function &F) {
  if (!sharesComdat(F))
    return false;
  SmallPtrSet<const User *, 16> Seen;
  SmallVector<const User *> Work(make_pointer_range(instructions(F)));
  while (!Work.empty()) {
    for (const Value *Operand : Work.pop_back_val()->operand_values()) {
      if (const auto *Global = dyn_cast<GlobalValue>(Operand)) {
        if (Global->hasLocalLinkage() && Global->getComdat() == F.getComdat())
          return true;
      } else if (const auto *Nested = dyn_cast<Constant>(Operand)) {
        if (Seen.insert(Nested).second)
          Work.push_back(Nested);
      }
    }
  }
  return false;
}

/// The assembler would reject a second copy. PTX's labels are local.
static bool definesNamedLabel(const CallBase &Call) {
  const auto *Assembly = dyn_cast<InlineAsm>(Call.getCalledOperand());
  if (!Assembly || Call.getModule()->getTargetTriple().isNVPTX())
    return false;
  SmallVector<StringRef> Statements;
  SplitString(Assembly->getAsmString(), Statements, "\n;");
  return any_of(Statements, [](StringRef Statement) {
    StringRef Text = Statement.ltrim();
    StringRef Name = Text.take_while(
        [](char C) { return isAlnum(C) || C == '_' || C == '.'; });
    return !Name.empty() && !isDigit(Name.front()) &&
           Text.drop_front(Name.size()).ltrim().starts_with(':');
  });
}

static void scanCall(FunctionFacts &Facts, CallBase &Call) {
  if (definedCallee(Call))
    Facts.Calls.push_back(&Call);
  Intrinsic::ID ID = Call.getIntrinsicID();
  Facts.ReturnsTwice |= Call.hasFnAttr(Attribute::ReturnsTwice) ||
                        ID == Intrinsic::eh_sjlj_setjmp;
  Facts.Clonable &= !Call.cannotDuplicate() && !definesNamedLabel(Call);
  Facts.FixedSignature |=
      Call.isMustTailCall() || ID == Intrinsic::experimental_deoptimize;
}

/// Most calls in GPU code are to such intrinsics.
static bool isPlainArithmetic(const CallInst &Call) {
  const Function *Callee = Call.getCalledFunction();
  return Callee && Callee->isIntrinsic() && !Call.isMustTailCall() &&
         isTriviallyVectorizable(Callee->getIntrinsicID());
}

static void scanInstruction(FunctionFacts &Facts, Instruction &I) {
  if (auto *Call = dyn_cast<CallBase>(&I)) {
    if (isa<CallInst>(I) && isPlainArithmetic(cast<CallInst>(I)))
      return;
    scanCall(Facts, *Call);
  } else if (!isa<LoadInst, StoreInst, AtomicRMWInst, AtomicCmpXchgInst>(I) &&
             !(isa<ICmpInst>(I) ? I.getOperand(0) : &I)
                  ->getType()
                  ->isPtrOrPtrVectorTy()) {
    return;
  }
  Facts.WithPointers.push_back(&I);
}

static void scanBody(FunctionFacts &Facts) {
  forEachPreloaded(*Facts.Body, [&](BasicBlock &Block) {
    if (Block.hasAddressTaken()) {
      Facts.Clonable = false;
      Facts.FixedSignature = true;
    }
    for (Instruction &I : Block) {
      ++Facts.Size;
      scanInstruction(Facts, I);
    }
    // These leave no room for a cast after a phi, or after their own result.
    Facts.Frozen |= isa<CatchSwitchInst, CallBrInst>(Block.getTerminator());
  });
}

static void scanUses(FunctionFacts &Facts) {
  for (const Use &U : Facts.Body->uses()) {
    const auto *Call = dyn_cast<CallBase>(U.getUser());
    if (Call && Call->isCallee(&U) && definedCallee(*Call)) {
      Facts.FixedSignature |= Call->isMustTailCall();
      Facts.Frozen |= !copiesOperandsAlike(*Call, *Facts.Body);
    } else if (isCallbackOperand(U)) {
      Facts.Callbacks.push_back(&U);
    } else {
      Facts.AddressEscapes = true;
    }
  }
}

FunctionFacts::FunctionFacts(Function &F, const TargetLibraryInfo &Library)
    : Body(&F), KnownByName(isKnownByName(F, Library)),
      Exact(F.hasExactDefinition() && !F.hasFnAttribute(Attribute::Naked)),
      ReturnsTwice(F.hasFnAttribute(Attribute::ReturnsTwice)),
      Frozen(F.hasOptNone() || F.isPresplitCoroutine() ||
             F.hasFnAttribute(Attribute::Naked)) {
  scanBody(*this);
  scanUses(*this);

  bool IsFixed = Frozen || KnownByName || F.isInterposable() || isEntryPoint(F);
  Clonable &= !IsFixed && !F.cannotDuplicate() && !namesPrivateComdatMember(F);
  FixedSignature |=
      IsFixed || F.isVarArg() || any_of(F.args(), [](const Argument &Param) {
        return Param.hasInAllocaAttr() || Param.hasPreallocatedAttr();
      });
  Removable = F.isDiscardableIfUnused() && !AddressEscapes &&
              Callbacks.empty() && !sharesComdat(F) && Clonable;
}

} // namespace attune

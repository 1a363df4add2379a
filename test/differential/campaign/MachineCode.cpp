#include "campaign/MachineCode.h"

#include "Toolchain.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace attune::fuzz {

Error checkConditionCodes(StringRef Assembly) {
  // No instruction is selected to read what these leave.
  const Regex Clobbers(
      "^s_(add(k|_co|k_co)?_i32 |lshr_b32 s[0-9]+, s3[23], [56]$)");
  const Regex Defines("^s_(cmp|bitcmp|n?and|x?n?or|not|add|sub|lsh|ashr|bfe|"
                      "min|max|abs|bcnt)[a-z0-9_]*_[biu](16|32|64) |^s_cmp|:$");
  const Regex Reads("^s_(cselect|cmov|addc|subb|(add|sub)_co_ci|cbranch_scc)");
  // The back end saves the code in a sum with the stack pointer.
  const Regex Saves("^s_add(c|_co_ci)_u32 s[0-9]+, s3[23],");

  StringRef Culprit;
  for (StringRef Line : split(Assembly, '\n')) {
    Line = Line.split(';').first.trim();
    if (!Line.starts_with("s_") && !Line.ends_with(':'))
      continue;
    if (!Culprit.empty() && Reads.match(Line) && !Saves.match(Line))
      return createStringError("'" + Line + "' reads the condition code of '" +
                               Culprit + "'");
    if (Clobbers.match(Line))
      Culprit = Line;
    else if (!Culprit.empty() && Defines.match(Line))
      Culprit = "";
  }
  return Error::success();
}

static bool isPrivateRecursion(const Function &F) {
  return !F.hasExternalLinkage() && !F.hasAddressTaken() &&
         any_of(F.users(), [&](const User *Call) {
           return isa<CallBase>(Call) &&
                  cast<CallBase>(Call)->getFunction() == &F;
         });
}

Error checkRecursionStaysReachable(const Module &M) {
  if (none_of(M, isPrivateRecursion))
    return Error::success();
  // It drops what no kernel calls, and sees all callers of the rest.
  const std::unique_ptr<Module> Whole = CloneModule(M);
  SmallVector<std::string> Names;
  for (Function &F : *Whole) {
    if (isPrivateRecursion(F))
      Names.push_back(F.getName().str());
    if (!F.isDeclaration() && F.getCallingConv() != CallingConv::PTX_Kernel)
      F.setLinkage(GlobalValue::InternalLinkage);
  }
  cantFail(runPipeline(*Whole, "globaldce", nullptr));
  erase_if(Names, [&](StringRef Name) { return !Whole->getFunction(Name); });
  cantFail(runPipeline(*Whole, "ipsccp<no-func-spec>,globaldce", nullptr));
  for (const std::string &Name : Names)
    if (!Whole->getFunction(Name))
      return createStringError("ptxas would find @" + Name + " unreachable");
  return Error::success();
}

/// Empty if SPIR-V can express \p I.
static StringRef whyNotSPIRV(const Instruction &I) {
  if (const auto *Cast = dyn_cast<AddrSpaceCastInst>(&I)) {
    const auto Ends = {Cast->getSrcAddressSpace(), Cast->getDestAddressSpace()};
    if (!is_contained(Ends, numberOn(Gpu::SPIRV, Space::Generic)) ||
        is_contained(Ends, numberOn(Gpu::SPIRV, Space::Constant)))
      return "a cast between these spaces";
  }
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (Call && (Call->isLaunderOrStripInvariantGroup() ||
               Call->getIntrinsicID() == Intrinsic::ptr_annotation))
    return "a pinned pointer";
  const auto *Copy = dyn_cast<MemTransferInst>(&I);
  return Copy && Copy->getDestAlign() && !Copy->getSourceAlign()
             ? "a copy from a source without alignment"
             : "";
}

Error checkExpressibleInSPIRV(const Module &M) {
  for (const Function &F : M)
    for (const Instruction &I : instructions(F))
      if (const StringRef What = whyNotSPIRV(I); !What.empty())
        return createStringError("SPIR-V cannot express " + What + ", in @" +
                                 F.getName());
  return Error::success();
}

Error validateSPIRV(StringRef Binary) {
  const ErrorOr<std::string> Validator = sys::findProgramByName("spirv-val");
  if (!Validator)
    return createStringError("there is no spirv-val; run scripts/setup");
  SmallString<64> Path;
  int Descriptor = 0;
  if (const std::error_code Failed =
          sys::fs::createTemporaryFile("attune-fuzz", "spv", Descriptor, Path))
    return errorCodeToError(Failed);
  const FileRemover Temporary(Path);
  raw_fd_ostream(Descriptor, /*shouldClose=*/true) << Binary;
  if (sys::ExecuteAndWait(*Validator, {*Validator, Path}) != 0)
    return createStringError("spirv-val rejects the module");
  return Error::success();
}

} // namespace attune::fuzz

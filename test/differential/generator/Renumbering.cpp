#include "generator/Renumbering.h"

#include "Toolchain.h"

#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SourceMgr.h"

#include <regex>

using namespace llvm;

namespace attune::fuzz {
namespace {

void setConventions(Module &M) {
  for (Function &F : M) {
    if (F.isIntrinsic() || F.hasKernelCallingConv())
      continue;
    F.setCallingConv(CallingConv::SPIR_FUNC);
    for (User *Call : F.users())
      cast<CallBase>(Call)->setCallingConv(CallingConv::SPIR_FUNC);
  }
}

/// In text, as LLVM has no way to change a type throughout a module. The parser
/// renames the intrinsics. Each step frees the number that the next one takes.
std::string renumber(std::string Text) {
  for (const auto &[Old, New] :
       {std::pair(R"(addrspace\(4\))", "addrspace(2)"),
        {R"(([ (<\[{]ptr)\b(?! addrspace\())", "$1 addrspace(4)"},
        {R"(addrspace\(5\))", "addrspace(0)"}})
    Text = std::regex_replace(Text, std::regex(Old), New);
  return Text;
}

} // namespace

Error renumberForSPIRV(Module &Draft, Module &Into) {
  setConventions(Draft);
  setTarget(Draft, Gpu::SPIRV);
  std::string Text;
  raw_string_ostream(Text) << Draft;
  Text = renumber(std::move(Text));
  SMDiagnostic Problem;
  if (parseAssemblyInto(MemoryBufferRef(Text, ""), &Into, nullptr, Problem))
    return createStringError(Problem.getMessage() +
                             " in: " + Problem.getLineContents());
  return Error::success();
}

} // namespace attune::fuzz

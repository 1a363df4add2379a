#include "Input.h"

#include "Messages.h"
#include "Target.h"

#include "llvm/AsmParser/LLParser.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/AutoUpgrade.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

namespace attune::tool {

using ModuleOrError = Expected<std::unique_ptr<Module>>;

/// LLVM's readers upgrade debug information as their last step, which aborts
/// on a module that does not verify. We do it ourselves, after verifying.
static void allowDebugInfoUpgrade(bool Allow) {
  cl::Option *Disable =
      cl::getRegisteredOptions().lookup("disable-auto-upgrade-debug-info");
  *static_cast<cl::opt<bool> *>(Disable) = !Allow;
}

static ModuleOrError parseBitcode(MemoryBufferRef File,
                                  DataLayoutCallbackTy ChooseLayout,
                                  LLVMContext &Context) {
  // Bitcode has no checksum, and some damage crashes LLVM's reader.
  const char *UsualMessage = getBugReportMsg();
  setBugReportMsg("attune-opt: error: LLVM's reader crashed on the bitcode, "
                  "which is probably damaged\n");
  ModuleOrError M =
      parseBitcodeFile(File, Context, ParserCallbacks(ChooseLayout));
  setBugReportMsg(UsualMessage);
  if (!M)
    return failure("{}: the bitcode is truncated, damaged or too new: {}",
                   File.getBufferIdentifier().str(), toString(M.takeError()));
  return M;
}

/// The text of a file as UTF-8, without a byte-order mark.
static std::string decode(StringRef Bytes) {
  std::string Text;
  ArrayRef<char> Units(Bytes.data(), Bytes.size());
  if (hasUTF16ByteOrderMark(Units) && Units.size() % 2 == 0 &&
      convertUTF16ToUTF8String(Units, Text))
    return Text;
  Bytes.consume_front("\xEF\xBB\xBF");
  return Bytes.str();
}

static ModuleOrError parseText(MemoryBufferRef File,
                               DataLayoutCallbackTy ChooseLayout,
                               LLVMContext &Context) {
  const std::string Name = File.getBufferIdentifier().str();
  const std::string Text = decode(File.getBuffer());
  if (StringRef(Text).trim().empty())
    return failure("{} is empty", Name);
  if (StringRef(Text).contains('\0'))
    return failure("{} is neither LLVM bitcode nor LLVM IR as text", Name);

  SourceMgr Sources;
  Sources.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(Text, Name), SMLoc());
  SMDiagnostic Problem;
  auto M = std::make_unique<Module>(Name, Context);
  if (!LLParser(Text, Sources, Problem, M.get(), /*Index=*/nullptr, Context)
           .Run(/*UpgradeDebugInfo=*/false, ChooseLayout))
    return M;

  bool AtEnd = Problem.getLoc().getPointer() == Text.data() + Text.size();
  return failure("{}:{}:{}: {}: {}", Name, Problem.getLineNo(),
                 Problem.getColumnNo() + 1,
                 AtEnd ? "the file ends too early" : "not valid LLVM IR",
                 Problem.getMessage().str());
}

static Error verify(Module &M) {
  std::string Problems;
  raw_string_ostream OS(Problems);
  bool BrokenDebugInfo = false;
  if (verifyModule(M, &OS, &BrokenDebugInfo))
    return failure("{} does not verify: {}", M.getModuleIdentifier(),
                   StringRef(Problems).rtrim().str());

  // Drops debug information that is broken or outdated, with a warning.
  allowDebugInfoUpgrade(true);
  UpgradeDebugInfo(M);
  return Error::success();
}

ModuleOrError readModule(const std::string &Path, const Triple &TripleOverride,
                         LLVMContext &Context) {
  ErrorOr<std::unique_ptr<MemoryBuffer>> File =
      MemoryBuffer::getFileOrSTDIN(Path);
  if (!File)
    return failure("cannot read {}: {}", Path, File.getError().message());

  // The parser needs the layout, for alignments and the space of allocas.
  auto ChooseLayout = [&](StringRef OwnTriple,
                          StringRef OwnLayout) -> std::optional<std::string> {
    Triple Chosen = TripleOverride.empty() ? Triple(OwnTriple) : TripleOverride;
    if (!OwnLayout.empty() || !hasBackEnd(Chosen))
      return std::nullopt;
    return layoutOf(Chosen);
  };

  allowDebugInfoUpgrade(false);
  ModuleOrError M = identify_magic((*File)->getBuffer()) == file_magic::bitcode
                        ? parseBitcode(**File, ChooseLayout, Context)
                        : parseText(**File, ChooseLayout, Context);
  if (!M)
    return M;
  if (!TripleOverride.empty())
    (*M)->setTargetTriple(TripleOverride);
  if (Error Invalid = verify(**M))
    return Invalid;
  return M;
}

} // namespace attune::tool

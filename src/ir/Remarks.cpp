#include "ir/Remarks.h"
#include "ir/Demangling.h"

#include "attune/Transform.h"

#include "fmt/format.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace attune {

bool wantsRemarks(LLVMContext &Context) {
  return Context.getLLVMRemarkStreamer() ||
         Context.getDiagHandlerPtr()->isAnyRemarkEnabled(RemarkPass);
}

static std::string quoted(const Value &Named) {
  return fmt::format("`{}`",
                     Named.hasName() ? readableName(Named.getName()) : "?");
}

std::string placeOf(const Instruction &I) {
  if (const DILocation *At = I.getDebugLoc(); At && At->getLine())
    return fmt::format("at {}:{}:{}", At->getFilename().str(), At->getLine(),
                       At->getColumn());
  return "in " + quoted(*I.getFunction());
}

static std::string kindOf(const Instruction &I) {
  if (isa<AllocaInst>(I))
    return "a local variable";
  const auto *Call = dyn_cast<CallBase>(&I);
  if (!Call)
    return fmt::format("the {}", I.getOpcodeName());
  if (Call->isInlineAsm())
    return "inline assembly";
  const Function *Callee = Call->getCalledFunction();
  return Callee ? "the call to " + quoted(*Callee) : "an indirect call";
}

std::string describeValue(const Value *V) {
  if (!V)
    return "a result";
  if (const auto *Param = dyn_cast<Argument>(V))
    return fmt::format("parameter {} of {}", Param->getArgNo() + 1,
                       quoted(*Param->getParent()));
  if (isa<GlobalValue>(V))
    return quoted(*V);
  // A cast is rarely in the source; what it casts is.
  if (isa<AddrSpaceCastOperator>(V))
    if (const Value *Object = V->stripInBoundsOffsets();
        isa<Argument, GlobalValue, AllocaInst>(Object))
      return describeValue(Object);
  if (const auto *I = dyn_cast<Instruction>(V))
    return kindOf(*I) + " " + placeOf(*I);
  return "a constant";
}

std::string textOf(const Reason &Why, const Twine &Culprit) {
  auto [Before, After] = StringRef(Why.Text).split("{}");
  return Before == Why.Text ? Why.Text : (Before + Culprit + After).str();
}

/// A remark needs a function, so those on a module or a global use the first.
static const Function *firstDefinition(const Module &M) {
  auto Found = find_if(M, [](const Function &F) { return !F.isDeclaration(); });
  return Found == M.end() ? nullptr : &*Found;
}

const Function *functionOf(const Value &V) {
  if (const auto *I = dyn_cast<Instruction>(&V))
    return I->getFunction();
  const auto *Param = dyn_cast<Argument>(&V);
  return Param ? Param->getParent() : dyn_cast<Function>(&V);
}

template <typename Remark>
static Remark remarkOn(const Value &At, const char *Name) {
  if (const auto *I = dyn_cast<Instruction>(&At))
    return Remark(RemarkPass, Name, I);
  const Function *F = functionOf(At);
  return Remark(RemarkPass, Name,
                F ? F : firstDefinition(*cast<GlobalValue>(At).getParent()));
}

void noteMade(const char *Name, const Value &At, const Twine &Text) {
  At.getContext().diagnose(remarkOn<OptimizationRemark>(At, Name)
                           << Text.str());
}

using Named = DiagnosticInfoOptimizationBase::Argument;

/// Ends the message with the reason. attune-opt finds that before "Advice".
static void addReason(OptimizationRemarkMissed &Remark, const Miss &What,
                      const Reason &Why, const Value *Culprit,
                      const Site &Where) {
  Remark << fmt::format("{}{}: ", Remark.getArgs().empty() ? "" : " ",
                        What.Text)
         << Named(What.Key, textOf(Why, describeValue(Culprit)))
         << DiagnosticInfoOptimizationBase::setExtraArgs()
         << Named("Advice", Why.Advice) << Named("Heading", What.Heading);
  if (!Where.Function.empty())
    Remark << Named("In", Where.Function);
  Remark << (Where.LoopDepth ? Named("LoopDepth", *Where.LoopDepth)
                             : Named("Unreached", true));
}

void noteMissed(const Miss &What, const Value &At, const Reason &Why,
                const Value *Culprit, const Site &Where) {
  auto Remark = remarkOn<OptimizationRemarkMissed>(At, Why.Name);
  if (!isa<Instruction>(At))
    Remark << Named(isa<Argument>(At) ? "Parameter" : "Symbol",
                    describeValue(&At));
  addReason(Remark, What, Why, Culprit, Where);
  At.getContext().diagnose(Remark);
}

void noteMissedVariable(const Miss &What, const Instruction &At,
                        StringRef Variable, uint64_t Bytes, const Reason &Why,
                        const Site &Where) {
  auto Remark = remarkOn<OptimizationRemarkMissed>(At, Why.Name);
  Remark << Named("Variable", Variable);
  addReason(Remark, What, Why, nullptr, Where);
  At.getContext().diagnose(Remark << Named("Bytes", Bytes));
}

void noteMissed(const char *Name, const Function &About, const Twine &Text) {
  About.getContext().diagnose(OptimizationRemarkMissed(RemarkPass, Name, &About)
                              << Text.str());
}

void noteMissed(const char *Name, const Module &About, const Twine &Text) {
  if (const Function *First = firstDefinition(About))
    noteMissed(Name, *First, Text);
}

} // namespace attune

#include "address-space/Wording.h"

#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Operator.h"

#include <fmt/core.h>

using namespace llvm;

namespace attune {

static std::string quoted(const Value &Named) {
  return fmt::format("`{}`", Named.hasName() ? demangle(Named.getName()) : "?");
}

static std::string placeOf(const Instruction &I) {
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

Wording wordingFor(Cause Why, const Value *Culprit) {
  std::string It = describeValue(Culprit);
  auto Say = [&](const char *Text) {
    return fmt::format(fmt::runtime(Text), It);
  };
  const char *CastIt = "if you know the space, cast the pointer to it there";
  switch (Why) {
  case Cause::UnknownCaller:
    return {"UnknownCaller", Say("{} comes from an unknown caller"),
            "make the function static, or link the whole program first, and do "
            "not take its address"};
  case Cause::UnknownCallee:
    return {
        "UnknownCallee",
        Say("the pointer comes from {}, whose body is unknown"),
        "link the callee's definition into this module and call it directly"};
  case Cause::ReplaceableCallee:
    return {"ReplaceableCallee",
            Say("the pointer comes from {}, which the linker may replace"),
            "make the callee static instead of weak, or allow clones"};
  case Cause::HostPointer:
    return {"HostPointer",
            Say("{} gives a pointer from the host, not taken to be global"),
            "use a CUDA or AMDGPU triple, without no-host-pointers-global"};
  case Cause::FromInteger:
    return {"FromInteger", Say("the pointer is made from an integer by {}"),
            "keep it a pointer and add offsets to it, or cast the integer to a "
            "pointer of the right space"};
  case Cause::OtherSpace:
    return {"OtherSpace", Say("{} is in a space that Attune does not infer"),
            "access it through a pointer of its own space"};
  case Cause::KernelParameterSpace:
    return {"KernelParameterSpace",
            Say("{} is in the kernel's parameter space"),
            "none is needed within the kernel, where the back end reads it "
            "directly; pass its fields to other functions by value"};
  case Cause::UnknownOperation:
    return {"UnknownOperation",
            Say("the pointer comes from {}, which Attune does not follow"),
            CastIt};
  case Cause::PrivateTurnedOff:
    return {"PrivateTurnedOff",
            Say("the pointer comes from {}, and private memory is not inferred "
                "in this run"),
            "load the plugin into the linker too, or drop no-private"};
  case Cause::OtherLanesStack:
    return {"OtherLanesStack",
            Say("the pointer comes through {}, and on this chip may point to "
                "the stack of another lane"),
            "keep the addresses of local variables out of shared and global "
            "memory, or name the chip"};
  case Cause::LoadedFromGlobal:
    return {
        "LoadedFromGlobal",
        fmt::format("the pointer is loaded from global memory {}, which the "
                    "launch may have written before",
                    placeOf(*cast<Instruction>(Culprit))),
        "load it before the first store, mark the table `__restrict__`, or "
        "keep it in constant memory"};
  case Cause::LoadedFromUntracked:
    return {"LoadedFromUntracked",
            Say("the pointer is loaded from memory that others may write, "
                "reached through {}"),
            "keep it in a local or static variable that is not volatile"};
  case Cause::Escapes:
    return {"Escapes",
            Say("the pointer is loaded from an object whose address escapes "
                "through {}"),
            "keep the pointer apart from the data that escapes, or link the "
            "callee's definition into this module"};
  case Cause::OverwrittenByData:
    return {
        "OverwrittenByData",
        Say("the pointer is loaded from bytes that may also hold data "
            "from {}"),
        "keep pointers apart from unions and from arrays that take variable "
        "indices, or compile with strict aliasing"};
  case Cause::TooManyPaths:
    return {
        "TooManyPaths",
        Say("the pointer is loaded through {}, which has too many fields or "
            "links to track"),
        CastIt};
  case Cause::MixedSpaces:
    return {
        "MixedSpaces", "the pointer may be in several spaces",
        "keep each space in its own variable or field; if callers disagree, "
        "allow clones or raise clone-budget"};
  case Cause::PointsNowhere:
    return {"PointsNowhere",
            "the pointer is always null or undefined, or its function is never "
            "called",
            "none is needed if this code never runs"};
  case Cause::Volatile:
    return {"Volatile",
            "it is volatile, and the target has no such access in its space",
            "use an atomic access, or a pointer of the right space"};
  case Cause::IllegalInSpace:
    return {"IllegalInSpace",
            "the target cannot make it in the pointer's space",
            "do not let constant memory reach a write, or local memory an "
            "atomic update, even in code that never runs"};
  case Cause::UnsafeForIntrinsic:
    return {"UnsafeForIntrinsic",
            "its intrinsic has no known form for the pointer's space",
            "use an intrinsic or an atomic that names that space"};
  case Cause::MoveBetweenSpaces:
    return {"MoveBetweenSpaces",
            "the other operand of its memmove is generic, and NVPTX would drop "
            "a mixed one",
            "use memcpy if the operands cannot overlap"};
  case Cause::LeftToBackEnd:
    return {"LeftToBackEnd",
            "it is to a local variable or a byval parameter, which the back "
            "end narrows",
            "none is needed"};
  case Cause::NotOptimized:
    return {"NotOptimized", "its function must not be optimized",
            "compile with -O1 or more, and without optnone"};
  case Cause::OutOfBudget:
    return {"OutOfBudget", "the work budget ran out", "raise work-budget"};
  case Cause::None:
    break;
  }
  llvm_unreachable("no cause to word");
}

} // namespace attune
